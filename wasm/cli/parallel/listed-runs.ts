import { configure, runHardware, type Configuration, type Outcome, type Settings } from '#design';
import { reportPrinted } from '../models';

/** Runs some of a list of settings, all of which are for the design of `configuration`. */
export function listedRuns(
  { core, sources }: Configuration,
  model: Uint8Array,
  list: readonly Settings[],
): (indices: readonly number[]) => Promise<Outcome[]> {
  return async (indices) => {
    const outcomes: Outcome[] = [];
    for (const index of indices) {
      const configuration = configure(core, list[index], sources);
      const { cycles, results } = await runHardware(configuration, model, {
        onPrint: reportPrinted,
      });
      outcomes.push({ cycles, results });
    }
    return outcomes;
  };
}
