/** `#/lessons`, `#/lessons/<slug>` and `#/glossary`. */
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { quote } from '#base';
import { Loading } from '#draw';
import { connect } from '#engine';
import { parseCourse, type Course, type Lesson } from '#lessons';
import type { Sources } from '#sim';
import { useLink } from '#state';
import { Notice } from '#ui';
import { Contents } from './Contents';
import { stepHref } from './enter-step';
import { Glossary } from './Glossary';
import { OwnLesson } from './OwnLesson';
import { WithTerms } from './Prose';
import { useAsync } from './use-async';

async function loadCourse(): Promise<Course> {
  return parseCourse(await (await connect()).lessons());
}

/** Changes whenever the RTL does, so that the figures in the prose follow an edit. */
function useSources(): Sources | undefined {
  const [edits, setEdits] = useState(0);
  useEffect(() => {
    const watching = connect().then((backend) =>
      backend.onSourcesChange(() => setEdits((n) => n + 1)),
    );
    return () => void watching.then((stop) => stop());
  }, []);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- an edit is the reason to ask again
  const { value, error } = useAsync(useCallback(async () => (await connect()).sources(), [edits]));
  const [latest, setLatest] = useState(value);
  if (error) throw error;
  if (value && value !== latest) setLatest(value);
  return latest;
}

/** The lesson whose slug shares the most three-letter pieces with a mistyped one. */
function nearestLesson(slug: string, lessons: readonly Lesson[]): Lesson | undefined {
  const pieces = [...slug.slice(2, 100)].map((_, index) => slug.slice(index, index + 3));
  const shared = (lesson: Lesson): number => pieces.filter((p) => lesson.slug.includes(p)).length;
  return lessons.toSorted((p, q) => shared(q) - shared(p))[0];
}

function Routes({ course, sources }: { course: Course; sources: Sources }): ReactNode {
  const path = useLink((link) => link.path);
  const slug = path.split('/').slice(1).join('/');
  const index = course.lessons.findIndex((lesson) =>
    [lesson.slug, encodeURI(lesson.slug)].includes(slug),
  );
  const lesson: Lesson | undefined = course.lessons[index];
  const isGlossary = path.startsWith('glossary');
  useEffect(() => {
    document.title = `${isGlossary ? 'Glossary' : (lesson?.title ?? 'Lessons')} · Curvescope`;
  }, [isGlossary, lesson]);

  if (isGlossary) return <Glossary terms={course.terms} />;
  if (lesson)
    return <OwnLesson lesson={lesson} following={course.lessons[index + 1]} sources={sources} />;
  const nearest = nearestLesson(slug, course.lessons);
  const notice = slug && (
    <Notice tone="bad">
      There is no lesson {quote(slug)}.{' '}
      {nearest && (
        <>
          The nearest is <a href={stepHref(nearest, 1)}>{nearest.title}</a>.
        </>
      )}
    </Notice>
  );
  return <Contents course={course} notice={notice} />;
}

export default function LessonsPage(): ReactNode {
  const { value: course, error } = useAsync(loadCourse);
  const sources = useSources();
  if (error) throw error;
  if (!course || !sources) return <Loading />;
  return (
    <WithTerms terms={course.terms}>
      <Routes course={course} sources={sources} />
    </WithTerms>
  );
}
