/** Shares numbered jobs out among all processors. */
import { availableParallelism } from 'node:os';
import { nextTask } from '#base';
import { startHelper, type Runner, type Subject } from './helpers';

/** A helper takes about this long to start, so shorter work is over before it could help. */
const WORTH_HELP_MS = 2000;
/** A helper gets its next batch only when this process ends its own, so that one is the shorter. */
const BATCH_MS = { here: 20, helper: 150 };

export interface Work<T> extends Subject {
  /** Does in this process what `task` asks of a helper. */
  readonly here: Runner<T>;
  /** The first job that is not wanted. It may come down meanwhile. */
  end(): number;
  /** Batches end in any order. */
  onResults(first: number, results: readonly T[]): void;
}

export async function shareOut<T>(work: Work<T>): Promise<void> {
  const finished = new AbortController();
  const batches = new Set<Promise<unknown>>();
  let [next, hasHelp] = [0, false];
  /** Measured here, since the time of a helper's batch includes waiting for this process. */
  let msPerJob = Infinity;

  async function keepBusy(run: Runner<T>): Promise<void> {
    const isHere = run === work.here;
    const batchMs = isHere ? BATCH_MS.here : BATCH_MS.helper;
    for (let size = 1; next < work.end();) {
      const first = next;
      const length = Math.min(size, work.end() - first);
      next += length;
      const started = performance.now();
      const batch = run(Array.from({ length }, (_, offset) => first + offset)).then((results) =>
        work.onResults(first, results),
      );
      batches.add(batch);
      await batch.catch((error: unknown) => {
        next = Infinity;
        throw error;
      });
      batches.delete(batch);
      if (isHere) msPerJob = (performance.now() - started) / length;
      size = Math.max(1, Math.min(2 * size, Math.floor(batchMs / msPerJob)));
      if (!hasHelp && next >= 2 && msPerJob * (work.end() - next) >= WORTH_HELP_MS) callHelp();
      // Lets the helpers' answers in.
      await nextTask();
    }
  }

  /** The failure of a batch is reported below. A helper that never starts only costs time. */
  function callHelp(): void {
    hasHelp = true;
    for (let count = 1; count < availableParallelism(); count++)
      startHelper<T>(work, finished.signal)
        .then(keepBusy)
        .catch(() => undefined);
  }

  try {
    await keepBusy(work.here);
    await Promise.all(batches);
  } finally {
    finished.abort();
  }
}
