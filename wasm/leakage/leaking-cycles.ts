import type { Configuration } from '#design';
import { isFixedRow, variableInputs } from './trace-set';
import { Tracer } from './tracer';
import { LEAK_THRESHOLD, Welch } from './welch';

const TRACES_PER_SET = 400;

/** The cycles that fail the test of fixed against random in both of two sets, so not by chance. */
export async function leakingCycles(
  configuration: Configuration,
  model: Uint8Array,
  onTrace?: () => void,
): Promise<number[]> {
  const [vary] = variableInputs(configuration.operation);
  const sets: Float64Array[] = [];
  for (const seed of [1, 2]) {
    const set = { vary, againstFixed: true, noise: 0, seed };
    const [tracer, welch] = [await Tracer.load(configuration, model, set), new Welch()];
    for (let row = 0; row < TRACES_PER_SET; row++) {
      welch.add((await tracer.record(row)).samples, isFixedRow(set, row));
      onTrace?.();
    }
    sets.push(welch.t());
  }
  return [...sets[0].keys()].filter((at) => sets.every((t) => Math.abs(t[at]) > LEAK_THRESHOLD));
}
