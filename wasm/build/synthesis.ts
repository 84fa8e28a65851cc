/** Area and delay from Yosys. Its reports are cached like the models. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compiledFiles } from '../cores/compiled-files';
import type { SynthesisedCost } from '../cores/cost-model';
import type { Design } from '../cores/descriptor';
import { TOOL_VERSIONS } from '../cores/tool-versions';
import type { Sources } from '../sim/types';
import { cached, hashOf, readCached } from './cache';
import type { ProcessOptions } from './process';
import { runTool } from './toolchain/tools';
import { explainFailure, writeFiles } from './workspace';
import { readCost } from './yosys/reports';
import { REPORTS, synthesisScript, TIMING_MAP } from './yosys/script';

export type SynthesisOptions = Pick<ProcessOptions, 'signal' | 'background'>;

function plan(design: Design, sources: Sources): { entry: string; files: Sources } {
  const hardware = design.hardware();
  const rtl = compiledFiles(hardware, sources);
  const files = {
    ...rtl,
    ...TIMING_MAP,
    'flow.ys': synthesisScript(hardware, design.costModel(), rtl),
  };
  return { entry: `synthesis/${hashOf([TOOL_VERSIONS.yosys, files])}.json`, files };
}

function costFrom(reports: Buffer, design: Design): SynthesisedCost {
  return readCost(JSON.parse(reports.toString()), design.hardware().top, design.costModel());
}

export async function synthesise(
  design: Design,
  sources: Sources,
  options: SynthesisOptions = {},
): Promise<SynthesisedCost> {
  const { entry, files } = plan(design, sources);
  const produce = async (cwd: string): Promise<Buffer> => {
    await writeFiles(cwd, files);
    await runTool('yosys', ['-q', 'flow.ys'], { ...options, cwd, env: { TMPDIR: cwd } }).catch(
      (error: unknown) => {
        throw explainFailure('Yosys', error);
      },
    );
    const reports: Record<string, string> = {};
    for (const [name, file] of Object.entries(REPORTS)) {
      reports[name] = await readFile(join(cwd, file), 'utf8');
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
): Promise<SynthesisedCost | null> {
  const reports = await readCached(plan(design, sources).entry);
  return reports && costFrom(reports, design);
}

/** The result's place in the cache, named by a hash of all that goes into it. */
export function synthesisEntry(design: Design, sources: Sources): string {
  return plan(design, sources).entry;
}
