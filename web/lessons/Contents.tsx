import { BookA, CircleCheck, CloudDownload, Puzzle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { connect, type Backend } from '#engine';
import type { Course, Lesson } from '#lessons';
import { messageOf, showToast, trackWork } from '#state';
import { Button, Notice } from '#ui';
import styles from './Contents.module.css';
import { stepHref } from './enter-step';
import { forgetProgress, isComplete, progressIn, useProgress } from './progress';
import { PUZZLE_VIEW } from './Puzzle';
import { useAsync } from './use-async';

function OfflineButton({ store }: { store: NonNullable<Backend['storeForOffline']> }): ReactNode {
  const [share, setShare] = useState<number | null>(null);
  async function storeAll(): Promise<void> {
    setShare(0);
    try {
      await trackWork(store((done, total) => setShare(done / total)));
      showToast({ tone: 'good', text: 'All lessons now work without a network.' });
    } catch (error) {
      showToast({ tone: 'bad', text: `The lessons could not be stored. ${messageOf(error)}` });
    }
    setShare(null);
  }
  return (
    <Button icon={CloudDownload} disabled={share !== null} onClick={storeAll}>
      {share === null ? 'Store for offline use' : `Storing: ${Math.round(100 * share)}%`}
    </Button>
  );
}

function LessonCard({ lesson, number }: { lesson: Lesson; number: number }): ReactNode {
  const progress = useProgress((all) => progressIn(all, lesson.slug));
  // Graded work is done when it is handed in, which this page cannot know.
  const complete = !lesson.isGraded && isComplete(lesson, progress);
  const { length } = lesson.steps;
  const resumeAt = Math.max(1, Math.min(progress.step, length));
  return (
    <li>
      <a href={stepHref(lesson, resumeAt)} className={styles.card}>
        <span className={styles.number}>{number}</span>
        <h3>{lesson.title}</h3>
        <p>{lesson.summary}</p>
        <span className={styles.state} data-state={complete ? 'done' : resumeAt > 1 && 'begun'}>
          {complete && <CircleCheck aria-hidden />}
          {complete
            ? `Done${progress.shown.length > 0 ? `, with ${progress.shown.length} shown` : ''}`
            : resumeAt > 1
              ? `Continue at step ${resumeAt} of ${length}`
              : `${length} step${length === 1 ? '' : 's'}`}
        </span>
      </a>
    </li>
  );
}

const GROUPS = ['Graded work', 'Lessons', 'Labs'] as const;

function groupOf({ isGraded, steps }: Lesson): (typeof GROUPS)[number] {
  if (isGraded) return 'Graded work';
  return steps.some(({ task }) => task?.workpiece) ? 'Labs' : 'Lessons';
}

function puzzleHref(lessons: readonly Lesson[]): string | undefined {
  const numberIn = ({ steps }: Lesson): number =>
    steps.findIndex(({ view }) => view === PUZZLE_VIEW) + 1;
  const lesson = lessons.find(numberIn);
  return lesson && `${stepHref(lesson, numberIn(lesson))}&tab=view`;
}

export function Contents({ course, notice }: { course: Course; notice?: ReactNode }): ReactNode {
  const store = useAsync(connect).value?.storeForOffline;
  const begun = useProgress((all) => Object.keys(all).length > 0);
  const hasGraded = course.lessons.some(({ isGraded }) => isGraded);
  const puzzle = puzzleHref(course.lessons);
  return (
    <div className={styles.page}>
      {notice}
      {course.mistakes.map(({ message }) => (
        <Notice key={message} tone="bad">
          A lesson could not be read. {message}
        </Notice>
      ))}
      <div className={styles.introduction}>
        <h1>Lessons</h1>
        <p>
          From a key exchange down to single gates, on hardware that really runs in this page. All
          you need to know is what AND, XOR and a flip-flop do. Each lesson asks you to predict
          something, and sets a task that the simulator checks.
        </p>
      </div>
      <div className={styles.tools}>
        <a href="#/glossary">
          <BookA aria-hidden /> Glossary
        </a>
        {puzzle && (
          <a href={puzzle}>
            <Puzzle aria-hidden /> Schedule puzzle
          </a>
        )}
        {store && <OfflineButton store={store} />}
      </div>
      {GROUPS.map((group) => {
        const lessons = course.lessons.filter((lesson) => groupOf(lesson) === group);
        return (
          lessons.length > 0 && (
            <section key={group} className={styles.group}>
              <h2 className={group === 'Lessons' && !hasGraded ? 'visually-hidden' : undefined}>
                {group}
              </h2>
              <ol className={styles.cards}>
                {lessons.map((lesson, index) => (
                  <LessonCard key={lesson.slug} lesson={lesson} number={index + 1} />
                ))}
              </ol>
            </section>
          )
        );
      })}
      {begun && (
        <p className={styles.small}>
          Your progress is kept in this browser only.
          <Button
            onClick={() =>
              confirm('Forget all answers, solved tasks, and the files written for them?') &&
              forgetProgress()
            }
          >
            Forget my progress
          </Button>
        </p>
      )}
    </div>
  );
}
