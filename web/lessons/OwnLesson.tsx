import { useCallback, type ReactNode } from 'react';
import { Loading } from '#draw';
import { isRandom, lessonFor, type Lesson } from '#lessons';
import type { Sources } from '#sim';
import { LessonPage } from './LessonPage';
import { progressIn, useProgress } from './progress';
import { SignIn } from './SignIn';
import { useAsync } from './use-async';

interface OwnLessonProps {
  readonly lesson: Lesson;
  readonly following: Lesson | undefined;
  readonly sources: Sources;
}

/** Draws the reader's numbers. A graded lesson first asks whose they are. */
export function OwnLesson({ lesson, following, sources }: OwnLessonProps): ReactNode {
  const student = useProgress((all) =>
    lesson.isGraded ? progressIn(all, lesson.slug).student : '',
  );
  const draw = useCallback(() => lessonFor(lesson, student, sources), [lesson, student, sources]);
  const isDrawn = lesson.steps.some(isRandom);
  const { value: own = isDrawn ? undefined : lesson, error } = useAsync(isDrawn ? draw : null);
  if (error) throw error;
  if (lesson.isGraded && !student) return <SignIn lesson={lesson} />;
  return own ? <LessonPage lesson={own} {...{ isDrawn, following, sources }} /> : <Loading />;
}
