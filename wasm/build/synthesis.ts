/** Area and delay from Yosys. Its reports are cached like the models. */
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compiledFiles } from '../cores/compiled-files';
import type { SynthesisedCost } from '../cores/cost-model';
import type { Design } from '../cores/descriptor';
import { TOOL_VERSIONS } from '../cores/tool-versions';
import type { Sources } from '../sim/types';
import { cached, cachePath, hashOf } from './cache';
import type { ProcessOptions } from './process';
import { runTool } from './toolchain/tools';
import { essenceOf, explainFailure, writeFiles } from './workspace';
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
  return { entry: `synthesis/${hashOf([TOOL_VERSIONS.yosys, essenceOf(files)])}.json`, files };
}

async function costFrom(path: string, design: Design): Promise<SynthesisedCost> {
  return readCost(
    JSON.parse(await readFile(path, 'utf8')),
    design.hardware().top,
    design.costModel(),
  );
}

export async function synthesise(
  design: Design,
  sources: Sources,
  options: SynthesisOptions = {},
): Promise<SynthesisedCost> {
  const { entry, files } = plan(design, sources);
  const produce = async (cwd: string): Promise<string> => {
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
    await writeFile(join(cwd, 'reports.json'), JSON.stringify(reports));
    return 'reports.json';
  };
  return costFrom(await cached(entry, produce, options.signal), design);
}

/** Null rather than a run of Yosys where the cache has no result. */
export async function cachedSynthesis(
  design: Design,
  sources: Sources,
): Promise<SynthesisedCost | null> {
  const path = cachePath(plan(design, sources).entry);
  return existsSync(path) ? costFrom(path, design) : null;
}

/** The result's place in the cache, named by a hash of all that goes into it. */
export function synthesisEntry(design: Design, sources: Sources): string {
  return plan(design, sources).entry;
}
