/** Cycle counts from the model, for RTL that the schedule need not describe. */
import {
  configure,
  isByHand,
  randomInputs,
  simulate,
  type Configuration,
  type Core,
  type CycleCounts,
  type CycleRange,
  type Parameters,
  type Report,
} from '#design';
import { sum } from '#lib';
import { SeededRandom } from '#math';
import { SimulationError, type Sources } from '#sim';

const SAMPLE_SIZE = 8;

function rangeOf(counts: readonly number[]): CycleRange {
  return { mean: sum(counts) / counts.length, min: Math.min(...counts), max: Math.max(...counts) };
}

/** Null if a run gives a wrong result or none: such hardware has no place on a chart. */
async function sample(
  configuration: Configuration,
  scalars: number,
  model: Uint8Array,
  signal?: AbortSignal,
): Promise<Report[] | null> {
  const random = new SeededRandom(1);
  const reports: Report[] = [];
  try {
    while (reports.length < SAMPLE_SIZE) {
      const inputs = randomInputs(
        configuration.operation.inputs,
        configuration.inputs,
        random,
        scalars,
      );
      const { report } = await simulate({ ...configuration, inputs }, model, {
        signal,
        isQuick: reports.length > 0,
      });
      if (!report.matchesReference) return null;
      reports.push(report);
    }
  } catch (error) {
    if (error instanceof SimulationError) return null;
    throw error;
  }
  return reports;
}

/** By operation, over seeded full-length inputs. An operation that does not work is left out. */
export async function simulateCycles(
  { core, parameters, sources }: { core: Core; parameters: Parameters; sources: Sources },
  model: Uint8Array,
  signal?: AbortSignal,
): Promise<Record<string, CycleCounts>> {
  const counts: Record<string, CycleCounts> = {};
  const { operations } = core.design(parameters, sources);
  for (const { id: op, batch = 1 } of operations.filter((each) => !isByHand(each))) {
    const configuration = configure(core, { ...parameters, op }, sources);
    const single = await sample(configuration, 1, model, signal);
    const full = batch > 1 && single ? await sample(configuration, batch, model, signal) : single;
    if (!single || !full) continue;
    counts[op] = {
      cycles: rangeOf(single.map(({ cycles }) => cycles)),
      totalCycles: rangeOf(single.map(({ totalCycles }) => totalCycles)),
      batchCycles: rangeOf(full.map(({ totalCycles }) => totalCycles)).mean,
    };
  }
  return counts;
}
