/** Remembers which designs were synthesised, so that charts can show them without asking Yosys. */
import { nullIfUnbuildable } from '#base';
import {
  designKey,
  tryParameters,
  whyNoEstimate,
  type Core,
  type Design,
  type DesignSynthesis,
  type KnownSynthesis,
  type Parameters,
} from '#design';
import type { Sources } from '#sim';
import { simulateCycles } from '#space';
import { host } from '#tools/host';
import { cachedJson, readCachedJson, writeCachedJson } from './cached-json';
import { hashOf } from './hash';
import type { JobOptions } from './host';
import { buildModel, modelEntry } from './model';
import { perDesign } from './per-design';
import { cachedSynthesis, synthesise } from './synthesis';

type SimulatedCycles = DesignSynthesis['simulatedCycles'];

const shelfOf = (core: Core): string => `synthesised-designs/${core.id}`;

/** Curves over one field may share a model, and still differ in their cycles. */
async function cyclesEntry(
  design: Design,
  parameters: Parameters,
  sources: Sources,
): Promise<string> {
  const model = await modelEntry(design.hardware(), sources);
  return `cycles/${hashOf([model, designKey(parameters)])}.json`;
}

export async function rememberDesign(core: Core, parameters: Parameters): Promise<void> {
  const entry = `${shelfOf(core)}/${hashOf(designKey(parameters))}`;
  if (!(await host.readCached(entry))) await writeCachedJson(entry, parameters);
}

/** All that a chart needs of a design: without an estimate, that includes simulated cycles. */
export async function synthesiseDesign(
  core: Core,
  parameters: Parameters,
  sources: Sources,
  options: JobOptions = {},
): Promise<DesignSynthesis> {
  const design = core.design(parameters, sources);
  const synthesis = await synthesise(design, sources, options);
  await rememberDesign(core, parameters);
  if (!whyNoEstimate(core, sources)) return synthesis;
  const { signal } = options;
  const simulateAll = async (): Promise<SimulatedCycles> => {
    const model = await buildModel(design.hardware(), sources, { signal });
    return simulateCycles({ core, parameters, sources }, model, signal);
  };
  const entry = await cyclesEntry(design, parameters, sources);
  const activity = `simulating ${core.id}`;
  return {
    ...synthesis,
    simulatedCycles: await cachedJson(entry, simulateAll, { activity, signal }),
  };
}

/** Null rather than a run of a tool where the cache has no result. */
export async function knownSynthesis(
  core: Core,
  parameters: Parameters,
  sources: Sources,
): Promise<DesignSynthesis | null> {
  const design = core.design(parameters, sources);
  const synthesis = await cachedSynthesis(design, sources).catch(nullIfUnbuildable);
  if (!synthesis || !whyNoEstimate(core, sources)) return synthesis;
  const entry = await cyclesEntry(design, parameters, sources);
  const simulatedCycles = await readCachedJson<SimulatedCycles>(entry);
  return simulatedCycles ? { ...synthesis, simulatedCycles } : null;
}

/** The box is filled once the cache has a result, which then holds for good. */
const foundFor = perDesign(async (): Promise<{ cost?: DesignSynthesis | null }> => ({}));

/** Only results that hold for these very sources. */
export async function knownSyntheses(core: Core, sources: Sources): Promise<KnownSynthesis[]> {
  const known = new Map<string, KnownSynthesis>();
  for (const entry of await host.cachedEntries(shelfOf(core))) {
    const remembered = await readCachedJson<Parameters>(entry);
    const parameters = remembered && tryParameters(core.parameters, remembered);
    if (!parameters) continue;
    const found = await foundFor(core, parameters, sources);
    const cost = (found.cost ??= await knownSynthesis(core, parameters, sources));
    if (cost) known.set(designKey(parameters), { parameters, cost });
  }
  return [...known.values()];
}
