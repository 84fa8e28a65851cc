/** The work behind "Read one trace". */
import { configure, settingsOf, type Configuration } from '#design';
import { withTracePool } from '#engine';
import type { TraceSet } from '#leakage';
import { bitLength, SeededRandom } from '#math';
import { stepsOfBits } from '../key-steps';
import type { Work } from './use-experiment';

const MOST_BITS = 16;

export interface HiddenStep {
  readonly samples: Float32Array;
  readonly index: number;
  readonly bit: number;
}

/** Its top bit is 1, and is not asked for: most cores only load the point for it. */
function hiddenKey({ operation }: Configuration, seed: number): bigint {
  const bits = Math.min(MOST_BITS, operation.resultBits - 3);
  return (1n << BigInt(bits)) | new SeededRandom(seed).bits(bits);
}

export const traceHiddenKey =
  (shown: Configuration, set: TraceSet): Work<HiddenStep[]> =>
  (report, signal) => {
    const key = hiddenKey(shown, set.seed);
    const settings = { ...settingsOf(shown), k: key.toString(16) };
    const configuration = configure(shown.core, settings, shown.sources);
    return withTracePool(configuration, set, { count: 1, cycles: 1, signal }, async (pool) => {
      const [[{ samples, phases }]] = await pool.each((bench) => bench.record([0]));
      const steps = stepsOfBits(phases).filter(({ index }) => index < bitLength(key) - 1);
      report(
        steps.map(({ start, end, index }) => ({
          samples: samples.subarray(start, end),
          index,
          bit: Number((key >> BigInt(index)) & 1n),
        })),
      );
    });
  };
