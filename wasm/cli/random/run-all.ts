import type { Cases, Status } from '#design';
import { shareOut } from '../parallel/share-out';

/**
 * By index. A run without a result takes its whole cycle limit, so the cases after the first such
 * are left out.
 */
export async function runAll(
  cases: Cases,
  total: number,
  onProgress: (done: number) => void,
): Promise<Status[]> {
  const { configuration, model, seed } = cases.trial;
  const statuses: Status[] = [];
  let [done, end] = [0, total];
  await shareOut<Status>({
    configuration,
    task: { kind: 'check', model, seed },
    here: (indices) => cases.runUntilStop(indices),
    end: () => end,
    onResults(first, results) {
      results.forEach((status, offset) => (statuses[first + offset] = status));
      if (results.at(-1) === 'stopped') end = Math.min(end, first + results.length);
      onProgress((done += results.length));
    },
  });
  return statuses.slice(0, end);
}
