/** The work behind "Correlation". The attack runs anew on more and more of the traces. */
import { range } from 'd3';
import type { Configuration } from '#design';
import { withTracePool } from '#engine';
import { recoverKey, type Observed, type Recovery, type TraceSet } from '#leakage';
import type { Work } from './use-experiment';

const GROWTH = 4;
const FEWEST_TRACES = 24;
const REPORT_MS = 80;

export interface Attack extends Recovery {
  /** The traces that this round uses. */
  readonly count: number;
}

interface Target {
  readonly configuration: Configuration;
  readonly set: TraceSet;
  readonly count: number;
  readonly cycles: number;
  readonly steps: number;
}

function roundsUpTo(count: number): number[] {
  const fewer = Math.ceil(count / GROWTH);
  return fewer < FEWEST_TRACES ? [count] : [...roundsUpTo(fewer), count];
}

/** Row i is with worker i mod n. Its place must not hang on n, or nor would the traces needed. */
function interleave(shares: readonly Float32Array[], stores: number): Float32Array {
  const all = new Float32Array(shares.reduce((sum, { length }) => sum + length, 0));
  shares.forEach((share, worker) => {
    for (let at = 0; at < share.length; at += stores)
      all.set(share.subarray(at, at + stores), at * shares.length + worker * stores);
  });
  return all;
}

export const correlate =
  ({ configuration, set, count, cycles, steps }: Target): Work<Attack> =>
  (report, signal) =>
    withTracePool(configuration, set, { count, cycles, signal }, async (pool) => {
      const stores = (await configuration.design.keyModel!()).stores.length;
      async function observe(step: number, before: 0 | 1): Promise<Observed> {
        const shares = await pool.each((bench) => bench.observe(step, before));
        const join = (pick: (share: Observed) => Float32Array): Float32Array =>
          interleave(shares.map(pick), stores);
        return {
          measured: join(({ measured }) => measured),
          predicted: [join(({ predicted }) => predicted[0]), join(({ predicted }) => predicted[1])],
        };
      }

      let [made, due] = [0, 0];
      for (const round of roundsUpTo(count)) {
        const fresh = range(made, round);
        await pool.each((bench, worker) =>
          bench.collect(fresh.filter((row) => row % pool.workers === worker)),
        );
        made = round;
        for await (const recovery of recoverKey({ ...set, steps, stores, observe })) {
          if (performance.now() < due && recovery.guesses.length < steps) continue;
          report({ ...recovery, count: round });
          due = performance.now() + REPORT_MS;
        }
      }
    });
