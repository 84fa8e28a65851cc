/** The thousands of estimates on the big chart, which workers make. */
import QuickLRU from 'quick-lru';
import { useEffect, useState } from 'react';
import { perObject } from '#base';
import type { Core, Parameters } from '#design';
import { estimateInWorkers } from '#engine';
import type { Sources } from '#sim';
import { grid, type DesignPoint } from '#space';
import { messageOf, useBusy } from '#state';
import type { Gradual } from './estimates';

export interface CoreGrid {
  readonly core: Core;
  readonly held: Parameters;
  readonly varied: readonly string[];
}

const KEPT_GRIDS = 4;
/** Drawing thousands of points takes a processor from the workers. */
const SHOW_PROGRESS_MS = 1000;

/** So that moving a control back costs nothing. */
const finished = perObject<Sources, (core: Core) => QuickLRU<string, DesignPoint[]>>(() =>
  perObject(() => new QuickLRU({ maxSize: KEPT_GRIDS })),
);

async function estimateGrids(
  grids: readonly CoreGrid[],
  op: string | undefined,
  sources: Sources,
  signal: AbortSignal,
  onProgress: (points: DesignPoint[]) => void,
): Promise<DesignPoint[]> {
  const whole: DesignPoint[][] = [];
  let shownAt = performance.now();
  for (const { core, held, varied } of grids) {
    const [known, key] = [finished(sources)(core), JSON.stringify([held, varied, op])];
    if (!known.has(key)) {
      const batches: DesignPoint[][] = [];
      const designs = [...grid(core, held, varied)];
      await estimateInWorkers({ core, sources, op }, designs, signal, (points, place) => {
        batches[place] = points;
        if (performance.now() - shownAt < SHOW_PROGRESS_MS) return;
        shownAt = performance.now();
        onProgress([...whole, ...batches].flatMap((some = []) => some));
      });
      known.set(key, batches.flat());
    }
    whole.push(known.get(key)!);
  }
  return whole.flat();
}

/** @param grids must keep their identity until they change. */
export function useGridEstimates(
  grids: readonly CoreGrid[],
  op: string | undefined,
  sources: Sources,
): Gradual {
  const [answer, setAnswer] = useState<Gradual & { question?: unknown[] }>({
    points: [],
    done: false,
  });
  useEffect(() => {
    const controller = new AbortController();
    const show = (gradual: Gradual): void => {
      if (!controller.signal.aborted) setAnswer({ ...gradual, question: [grids, op, sources] });
    };
    estimateGrids(grids, op, sources, controller.signal, (points) =>
      show({ points, done: false }),
    ).then(
      (points) => show({ points, done: true }),
      // An edited microprogram, for one, can make a schedule impossible.
      (error: unknown) => show({ points: [], done: true, error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [grids, op, sources]);
  const isCurrent = [grids, op, sources].every((part, index) => part === answer.question?.[index]);
  const done = isCurrent && answer.done;
  useBusy(!done);
  return { points: answer.points, error: answer.error, done };
}
