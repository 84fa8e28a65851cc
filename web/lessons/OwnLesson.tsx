import { useCallback, useState, type ReactNode } from 'react';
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
  // An edit makes new sources, and must not draw anew: that would start the page over.
  const [first] = useState(sources);
  const draw = useCallback(() => lessonFor(lesson, student, first), [lesson, student, first]);
  const isDrawn = lesson.steps.some(isRandom);
  const { value: own = isDrawn ? undefined : lesson, error } = useAsync(isDrawn ? draw : null);
  if (error) throw error;
  if (lesson.isGraded && !student) return <SignIn lesson={lesson} />;
  return own ? <LessonPage lesson={own} {...{ isDrawn, following, sources }} /> : <Loading />;
}
