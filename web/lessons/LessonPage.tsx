import { BookOpen } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { quote } from '#base';
import { isAbort } from '#engine';
import type { Lesson, Step } from '#lessons';
import {
  Explorer,
  Guidance,
  SIDEBAR_TAB,
  UNGUIDED,
  useLoader,
  type GuidanceValue,
} from '#pages/explorer';
import type { Sources } from '#sim';
import {
  messageOf,
  navigate,
  NO_VEIL,
  patchLink,
  pick,
  replaceLink,
  showToast,
  trackWork,
  useHighlight,
  useLink,
  useVeil,
} from '#state';
import { useKeptAttempts } from './attempts';
import { enterStep, spotlightOf } from './enter-step';
import { Presenter } from './Presenter';
import { progressIn, recordVisit, useProgress } from './progress';
import { PUZZLE_VIEW, puzzlePanel } from './Puzzle';
import { Reader } from './Reader';
import { useMeasurements } from './use-measurements';
import { veilOf } from './veil';

/** Leaving the text is an entry in the history, so that Back returns to it. */
function chooseTab(tab: string): void {
  const { path, query } = useLink.getState();
  const leavesText = (query.tab ?? SIDEBAR_TAB) === SIDEBAR_TAB && tab !== SIDEBAR_TAB;
  if (leavesText) navigate(path, { ...query, tab });
  else patchLink({ tab });
}

/** The step that the link names, counted from 1, or the nearest one that exists. */
function useStepNumber({ steps }: Lesson): number {
  const wanted = useLink(({ query }) => query.step ?? '1');
  const number = Math.max(1, Math.min(steps.length, Number.parseInt(wanted) || 1));
  useEffect(() => {
    if (wanted === String(number)) return;
    showToast({
      tone: 'info',
      text: `This lesson has no step ${quote(wanted)}. Here is step ${number}.`,
    });
  }, [wanted, number]);
  return number;
}

/**
 * A link may come from before a reload or from another student, and a hidden key is in none. So a
 * step that is the reader's own, or that hides anything, is always entered afresh.
 */
function useOwnStep(step: Step, number: number, isOwn: boolean, isRevealed: boolean): void {
  useLayoutEffect(() => {
    useVeil.setState(isRevealed ? NO_VEIL : veilOf(step), true);
    const { path, query } = useLink.getState();
    const frame = pick(query, (name) => ['present', 'embed', 'tab'].includes(name));
    if (query.core && (isOwn || step.hide.length > 0 || step.task?.workpiece))
      replaceLink(path, { step: String(number), ...frame });
    return () => useVeil.setState(NO_VEIL, true);
  }, [step, number, isOwn, isRevealed]);
}

interface LessonPageProps {
  /** With the reader's own numbers. */
  readonly lesson: Lesson;
  readonly isDrawn: boolean;
  readonly following: Lesson | undefined;
  readonly sources: Sources;
}

export function LessonPage({ lesson, isDrawn, following, sources }: LessonPageProps): ReactNode {
  useLoader();
  useKeptAttempts(lesson);
  const number = useStepNumber(lesson);
  const step = lesson.steps[number - 1];
  const arriving = useLink(({ query }) => !query.core);
  const presenting = useLink(({ query }) => 'present' in query);
  const measurements = useMeasurements(step, sources);
  const isRevealed = useProgress(
    (all) => !lesson.isGraded && progressIn(all, lesson.slug).revealed.includes(step.id),
  );
  useOwnStep(step, number, isDrawn, isRevealed);
  const [, rethrow] = useState();

  useEffect(() => {
    if (!arriving) return;
    trackWork(enterStep(lesson, number, sources)).catch((error: unknown) => {
      if (isAbort(error)) return;
      if (useLink.getState().query.core) return showToast({ tone: 'bad', text: messageOf(error) });
      // Without the step's settings there is no explorer to show, so the page's boundary takes over.
      rethrow(() => {
        throw error;
      });
    });
  }, [arriving, lesson, number, sources]);
  useEffect(() => {
    recordVisit(lesson.slug, number);
    return () => useHighlight.getState().setHighlight(null);
  }, [lesson, number]);

  const guidance = useMemo(
    (): GuidanceValue => ({
      extraPanels: step.view === PUZZLE_VIEW ? [puzzlePanel(lesson.slug)] : [],
      spotlight: step.view ? spotlightOf(step) : undefined,
      stepKeys: presenting ? ['ArrowUp', 'ArrowDown'] : UNGUIDED.stepKeys,
      chooseTab,
    }),
    [lesson, step, presenting],
  );
  const props = { lesson, number, following, measurements };
  return (
    <Guidance value={guidance}>
      {presenting ? (
        <Presenter {...props} />
      ) : (
        <Explorer
          sidebar={{
            label: 'Lesson',
            icon: BookOpen,
            isProse: true,
            content: <Reader {...props} />,
          }}
        />
      )}
    </Guidance>
  );
}
