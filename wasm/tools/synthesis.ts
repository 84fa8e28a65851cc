/** Area and delay from Yosys. Its reports are cached like the models. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  blocksByInstance,
  TOOL_VERSIONS,
  type Compilation,
  type CostModel,
  type Design,
  type DesignSynthesis,
} from '#design';
import type { Sources } from '#sim';
import { cached, hashOf, readCached } from './cache';
import type { ProcessOptions } from './process';
import { runTool } from './toolchain/tools';
import { compilationOf, elaborate } from './verilator/elaborate';
import { explainFailure, writeFiles } from './workspace';
import { readCost } from './yosys/reports';
import { idleModules, REPORTS, synthesisScript, TIMING_MAP, timingReport } from './yosys/script';

export type SynthesisOptions = Pick<ProcessOptions, 'signal' | 'background'>;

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
  const entry = `synthesis/${hashOf([TOOL_VERSIONS.yosys, files])}.json`;
  return { entry, files, compilation, whole, partial, idleSets };
}

function costFrom(content: Buffer, { compilation, whole, partial }: Plan): DesignSynthesis {
  const reports = JSON.parse(content.toString());
  const byOperation = partial.map(([op, used]) => [
    op,
    readCost(reports, compilation, whole, used),
  ]);
  return {
    ...readCost(reports, compilation, whole, whole),
    ...(partial.length > 0 && { byOperation: Object.fromEntries(byOperation) }),
  };
}

export async function synthesise(
  design: Design,
  sources: Sources,
  options: SynthesisOptions = {},
): Promise<DesignSynthesis> {
  const plan = await planOf(design, sources, options.signal);
  const { entry, files, compilation, idleSets } = plan;
  const produce = async (cwd: string): Promise<Buffer> => {
    await writeFiles(cwd, files);
    await runTool('yosys', ['-q', 'flow.ys'], { ...options, cwd, env: { TMPDIR: cwd } }).catch(
      (error: unknown) => {
        throw explainFailure('Yosys', error);
      },
    );
    const reports: Record<string, string> = {};
    for (const file of [...Object.values(REPORTS), ...idleSets.map(timingReport)]) {
      reports[file] = await readFile(join(cwd, file), 'utf8');
    }
    return Buffer.from(JSON.stringify(reports));
  };
  const activity = `synthesising ${compilation.top}`;
  return costFrom(await cached(entry, produce, { activity, signal: options.signal }), plan);
}

/** Null rather than a run of Yosys where the cache has no result. */
export async function cachedSynthesis(
  design: Design,
  sources: Sources,
): Promise<DesignSynthesis | null> {
  const plan = await planOf(design, sources);
  const reports = await readCached(plan.entry);
  return reports && costFrom(reports, plan);
}
