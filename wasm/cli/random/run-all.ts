/** Shares the cases out among all processors. */
import { availableParallelism } from 'node:os';
import { nextTask } from '#base';
import type { Cases, Status } from './cases';
import { startHelper, type Runner } from './helpers';

/** A helper takes about this long to start, so a shorter check is over before it could help. */
const WORTH_HELP_MS = 2000;
const BATCH_MS = 100;

/**
 * By index. A run without a result takes its whole cycle limit, so the cases after the first such
 * are left out.
 */
export async function runAll(
  cases: Cases,
  total: number,
  onProgress: (done: number) => void,
): Promise<Status[]> {
  const statuses: Status[] = [];
  const finished = new AbortController();
  const batches = new Set<Promise<unknown>>();
  let [next, done, end] = [0, 0, total];

  async function work(run: Runner, afterBatch?: (msPerCase: number) => void): Promise<void> {
    for (let size = 1; next < end;) {
      const first = next;
      const indices = Array.from(
        { length: Math.min(size, end - first) },
        (_, offset) => first + offset,
      );
      next += indices.length;
      const started = performance.now();
      const batch = run(indices).then((results) => {
        results.forEach((status, offset) => (statuses[first + offset] = status));
        if (results.includes('stopped'))
          end = Math.min(end, first + results.indexOf('stopped') + 1);
      });
      batches.add(batch);
      await batch;
      batches.delete(batch);
      const msPerCase = (performance.now() - started) / indices.length;
      size = Math.max(1, Math.min(2 * size, Math.floor(BATCH_MS / msPerCase)));
      onProgress((done += indices.length));
      afterBatch?.(msPerCase);
    }
  }

  let hasHelp = false;
  const callHelp = (msPerCase: number): void => {
    if (hasHelp || done < 2 || msPerCase * (end - next) < WORTH_HELP_MS) return;
    hasHelp = true;
    // The failure of a batch is reported below. A helper that never starts only costs time.
    for (let count = 1; count < availableParallelism(); count++)
      startHelper(cases.trial, finished.signal)
        .then(work)
        .catch(() => undefined);
  };
  const here: Runner = async (indices) => {
    const results: Status[] = [];
    for (const index of indices)
      if (!results.includes('stopped')) results.push(await cases.run(index));
    // Lets the helpers' answers in.
    await nextTask();
    return results;
  };
  try {
    await work(here, callHelp);
    await Promise.all(batches);
  } finally {
    finished.abort();
  }
  return statuses.slice(0, end);
}
