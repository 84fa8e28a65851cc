import { BookOpen } from 'lucide-react';
import { lazy, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Lesson } from '../../wasm/cores/lessons';
import { quote } from '../../wasm/input/input-error';
import type { Sources } from '../../wasm/sim/types';
import { Explorer, useLoader } from '../app/explorer/Explorer';
import { Guidance, UNGUIDED, type GuidanceValue } from '../app/explorer/guidance';
import { isAbort } from '../engine';
import { useHighlight } from '../state/highlight';
import { trackWork } from '../state/idle';
import { useLink } from '../state/link';
import { messageOf, showToast } from '../state/toast';
import type { Panel, ViewProps } from '../state/view';
import { enterStep, spotlightOf } from './enter-step';
import { Presenter } from './Presenter';
import { record } from './progress';
import { Reader } from './Reader';
import { useMeasurements } from './use-measurements';

const SchedulePuzzle = lazy(() => import('../views/puzzle/SchedulePuzzle'));

function Puzzle({ configuration: { parameters } }: ViewProps): ReactNode {
  const segments = Math.max(2, Number(parameters.segments ?? 5));
  return <SchedulePuzzle segments={segments} patterns={Number(parameters.patterns ?? 3)} />;
}

const PUZZLE: Panel = { id: 'puzzle', label: 'Puzzle', Component: Puzzle };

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

interface LessonPageProps {
  readonly lesson: Lesson;
  readonly following: Lesson | undefined;
  readonly sources: Sources;
}

export function LessonPage({ lesson, following, sources }: LessonPageProps): ReactNode {
  useLoader();
  const number = useStepNumber(lesson);
  const step = lesson.steps[number - 1];
  const arriving = useLink(({ query }) => !query.core);
  const presenting = useLink(({ query }) => 'present' in query);
  const measurements = useMeasurements(step, sources);
  const [, rethrow] = useState();

  useEffect(() => {
    if (!arriving) return;
    trackWork(enterStep(step, number, sources)).catch((error: unknown) => {
      if (isAbort(error)) return;
      if (useLink.getState().query.core) return showToast({ tone: 'bad', text: messageOf(error) });
      // Without the step's settings there is no explorer to show, so the page's boundary takes over.
      rethrow(() => {
        throw error;
      });
    });
  }, [arriving, step, number, sources]);
  useEffect(() => {
    record(lesson.slug, () => ({ step: number }));
    return () => useHighlight.getState().setHighlight(null);
  }, [lesson, number]);

  const guidance = useMemo(
    (): GuidanceValue => ({
      extraPanels: step.view === PUZZLE.id ? [PUZZLE] : [],
      spotlight: step.view ? spotlightOf(step) : undefined,
      stepKeys: presenting ? ['ArrowUp', 'ArrowDown'] : UNGUIDED.stepKeys,
    }),
    [step, presenting],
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
