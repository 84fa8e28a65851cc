/** Area and delay from Yosys. Its reports are cached like the models. */
import {
  blocksByInstance,
  type Compilation,
  type CostModel,
  type Design,
  type DesignSynthesis,
  type SynthesisedCost,
} from '#design';
import type { Sources } from '#sim';
import { host } from '#tools/host';
import { cachedJson, readCachedJson } from './cached-json';
import { hashOf } from './hash';
import type { JobOptions } from './host';
import { explainFailure } from './tool-error';
import { compilationOf, elaborate } from './verilator/elaborate';
import { readCost } from './yosys/reports';
import { idleModules, REPORTS, synthesisScript, TIMING_MAP, timingReport } from './yosys/script';

interface Plan {
  /** The result's place in the cache, named by a hash of all that goes into it. */
  readonly entry: string;
  readonly files: Sources;
  readonly compilation: Compilation;
  readonly whole: CostModel;
  /** For the operations that never use some of the blocks. */
  readonly partial: readonly (readonly [op: string, used: CostModel])[];
  /** One mapping serves all operations: each is timed without the modules that it never uses. */
  readonly idleSets: readonly string[][];
}

async function planOf(design: Design, sources: Sources, signal?: AbortSignal): Promise<Plan> {
  const compilation = await compilationOf(design.hardware(), sources, signal);
  const whole = design.costModel?.() ?? blocksByInstance(await elaborate(compilation, signal));
  const partial = design.operations
    .map(({ id }) => [id, design.costModel?.(id) ?? whole] as const)
    .filter(([, used]) => idleModules(whole, used).length > 0);
  const sets = [[], ...partial.map(([, used]) => idleModules(whole, used))];
  const idleSets = [...new Map(sets.map((idle) => [idle.join(), idle])).values()];
  const script = synthesisScript(compilation, whole, idleSets);
  const files = { ...compilation.files, ...TIMING_MAP, 'flow.ys': script };
  const entry = `synthesis/${hashOf([host.versions.yosys, files])}.json`;
  return { entry, files, compilation, whole, partial, idleSets };
}

function costFrom(reports: Sources, { compilation, whole, partial }: Plan): DesignSynthesis {
  const costOf = (used: CostModel): SynthesisedCost => ({
    ...readCost(reports, compilation, whole, used),
    yosys: host.versions.yosys,
  });
  const byOperation = partial.map(([op, used]) => [op, costOf(used)]);
  return {
    ...costOf(whole),
    ...(partial.length > 0 && { byOperation: Object.fromEntries(byOperation) }),
  };
}

export async function synthesise(
  design: Design,
  sources: Sources,
  options: JobOptions = {},
): Promise<DesignSynthesis> {
  const plan = await planOf(design, sources, options.signal);
  const { entry, files, compilation, idleSets } = plan;
  const produce = async (): Promise<Sources> => {
    const made = await host
      .run({ tool: 'yosys', args: ['-q', 'flow.ys'], files }, options)
      .catch((error: unknown) => {
        throw explainFailure('Yosys', error);
      });
    const reports = [...Object.values(REPORTS), ...idleSets.map(timingReport)];
    return Object.fromEntries(reports.map((name) => [name, made.files[name]]));
  };
  const activity = `synthesising ${compilation.top}`;
  return costFrom(await cachedJson(entry, produce, { activity, signal: options.signal }), plan);
}

/** Null rather than a run of Yosys where the cache has no result. */
export async function cachedSynthesis(
  design: Design,
  sources: Sources,
): Promise<DesignSynthesis | null> {
  const plan = await planOf(design, sources);
  const reports = await readCachedJson<Sources>(plan.entry);
  return reports && costFrom(reports, plan);
}

export async function synthesisEntry(design: Design, sources: Sources): Promise<string> {
  return (await planOf(design, sources)).entry;
}
