/** Area and delay from Yosys. Its reports are cached like the models. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compiledFiles } from '../design/compiled-files';
import type { DesignSynthesis } from '../design/cost-model';
import type { Design } from '../design/descriptor';
import { TOOL_VERSIONS } from '../design/tool-versions';
import type { Sources } from '../sim/types';
import { cached, hashOf, readCached } from './cache';
import type { ProcessOptions } from './process';
import { runTool } from './toolchain/tools';
import { explainFailure, writeFiles } from './workspace';
import { readCost } from './yosys/reports';
import { idleModules, REPORTS, synthesisScript, TIMING_MAP, timingReport } from './yosys/script';

export type SynthesisOptions = Pick<ProcessOptions, 'signal' | 'background'>;

/** One mapping serves all operations: each is timed without the modules that it never uses. */
function idleSetsOf(design: Design): string[][] {
  const whole = design.costModel();
  const sets = design.operations.map(({ id }) => idleModules(whole, design.costModel(id)));
  return [...new Map([[], ...sets].map((idle) => [idle.join(), idle])).values()];
}

function plan(design: Design, sources: Sources): { entry: string; files: Sources } {
  const hardware = design.hardware();
  const rtl = compiledFiles(hardware, sources);
  const files = {
    ...rtl,
    ...TIMING_MAP,
    'flow.ys': synthesisScript(hardware, design.costModel(), idleSetsOf(design), rtl),
  };
  return { entry: `synthesis/${hashOf([TOOL_VERSIONS.yosys, files])}.json`, files };
}

function costFrom(content: Buffer, design: Design): DesignSynthesis {
  const reports = JSON.parse(content.toString());
  const { top } = design.hardware();
  const whole = design.costModel();
  const partial = design.operations.flatMap(({ id }) => {
    const used = design.costModel(id);
    return idleModules(whole, used).length > 0 ? [[id, readCost(reports, top, whole, used)]] : [];
  });
  return {
    ...readCost(reports, top, whole, whole),
    ...(partial.length > 0 && { byOperation: Object.fromEntries(partial) }),
  };
}

export async function synthesise(
  design: Design,
  sources: Sources,
  options: SynthesisOptions = {},
): Promise<DesignSynthesis> {
  const { entry, files } = plan(design, sources);
  const produce = async (cwd: string): Promise<Buffer> => {
    await writeFiles(cwd, files);
    await runTool('yosys', ['-q', 'flow.ys'], { ...options, cwd, env: { TMPDIR: cwd } }).catch(
      (error: unknown) => {
        throw explainFailure('Yosys', error);
      },
    );
    const reports: Record<string, string> = {};
    for (const file of [...Object.values(REPORTS), ...idleSetsOf(design).map(timingReport)]) {
      reports[file] = await readFile(join(cwd, file), 'utf8');
    }
    return Buffer.from(JSON.stringify(reports));
  };
  const activity = `synthesising ${design.hardware().top}`;
  return costFrom(await cached(entry, produce, { activity, signal: options.signal }), design);
}

/** Null rather than a run of Yosys where the cache has no result. */
export async function cachedSynthesis(
  design: Design,
  sources: Sources,
): Promise<DesignSynthesis | null> {
  const reports = await readCached(plan(design, sources).entry);
  return reports && costFrom(reports, design);
}

/** The result's place in the cache, named by a hash of all that goes into it. */
export function synthesisEntry(design: Design, sources: Sources): string {
  return plan(design, sources).entry;
}
