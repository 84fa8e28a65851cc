/** Gives lessons their runs and syntheses from the tools themselves. */
import QuickLRU from 'quick-lru';
import {
  DEFAULT_DEVICE,
  runTrials,
  settingsOf,
  simulate,
  withOwnPaths,
  type Configuration,
} from '#design';
import { leakingCycles } from '#leakage';
import type { MarkingBench } from '#lessons';
import type { Sources } from '#sim';
import { buildModel, hashOf, readSentDesign, routeDesign, synthesise } from '#tools';

const KEPT_ANSWERS = 200;

/** @param seed of the trials. @param onAlive hears from a long computation that it goes on. */
export function lessonBench(sources: Sources, seed = 1, onAlive?: () => void): MarkingBench {
  // Many students share a design: the solution, the starting point, or one of a few choices.
  const known = new QuickLRU<string, Promise<unknown>>({ maxSize: KEPT_ANSWERS });
  function remembered<T>(question: unknown, work: () => Promise<T>): Promise<T> {
    const key = hashOf(question);
    if (!known.has(key)) known.set(key, work());
    return known.get(key) as Promise<T>;
  }
  const designOf = ({ core, parameters, operation, inputs }: Configuration): unknown[] => [
    ...[core.id, core.own?.files, core.own?.coreFile],
    ...[parameters, operation.id, inputs.program],
  ];
  const modelOf = (configuration: Configuration): Promise<Uint8Array> =>
    remembered(['model', designOf(configuration)], () =>
      buildModel(configuration.design.hardware(), sources).catch((error: Error) => {
        error.message = withOwnPaths(configuration.core, error.message);
        throw error;
      }),
    );
  return {
    sources,
    readDesign: (folder) => remembered(folder, () => readSentDesign('work', folder, { sources })),
    async run(configuration) {
      const options = { onProgress: onAlive };
      const { run, report } = await simulate(configuration, await modelOf(configuration), options);
      const { manifest, signals, phases, totalCycles } = run;
      return { manifest, signals, phases, totalCycles, report, frame: (cycle) => run.frame(cycle) };
    },
    synthesis: (configuration) =>
      remembered(['synthesis', designOf(configuration)], () =>
        synthesise(configuration.design, sources),
      ),
    routing: ({ core, parameters }) =>
      routeDesign({ core, parameters, sources, device: DEFAULT_DEVICE }),
    trials: (configuration, count) =>
      remembered([count, designOf(configuration)], async () =>
        runTrials(configuration, await modelOf(configuration), { count, seed }, onAlive),
      ),
    leakingCycles: (configuration) =>
      remembered(['leaks', designOf(configuration), settingsOf(configuration)], async () =>
        leakingCycles(configuration, await modelOf(configuration), onAlive),
      ),
  };
}
