/** The pipeline's host in Node: each tool is a process in a scratch folder. */
import { availableParallelism } from 'node:os';
import { TOOL_VERSIONS } from '#design';
import type { Sources } from '#sim';
import { cached, cachedEntries, readCached, withScratchFolder, writeCached } from './cache';
import { compileModel, COMPILER_IDENTITY } from './emscripten';
import type { Host, JobOptions, ToolJob, ToolResult } from './pipeline/host';
import { shareAbcResults } from './shared-abc';
import { runTool } from './toolchain/tools';
import { filesIn, readFiles, writeFiles } from './workspace';

const PROGRAMS = { verilator: 'verilator_bin', yosys: 'yosys' } as const;

/** Both tools allocate much, in small pieces. Larger pages and pools save them a tenth of their time with glibc. */
const GLIBC_TUNABLES = ['hugetlb=1', 'tcache_count=4096', 'top_pad=16777216']
  .map((setting) => `glibc.malloc.${setting}`)
  .join(':');

async function run({ tool, args, files }: ToolJob, options?: JobOptions): Promise<ToolResult> {
  const first: Sources = tool === 'yosys' ? { 'shared-abc.ys': await shareAbcResults() } : {};
  const given = { ...files, ...first };
  return withScratchFolder(async (cwd) => {
    await writeFiles(cwd, given);
    const env = { TMPDIR: cwd, GLIBC_TUNABLES };
    const output = await runTool(PROGRAMS[tool], [...Object.keys(first), ...args], {
      ...options,
      cwd,
      env,
    });
    const made = (await filesIn(cwd)).filter((path) => !Object.hasOwn(given, path));
    return { output, files: await readFiles(cwd, made) };
  });
}

export const host: Host = {
  ...{ cached, cachedEntries, readCached, writeCached },
  versions: TOOL_VERSIONS,
  processors: availableParallelism(),
  translationFlags: [],
  unrollsLoops: true,
  compilerIdentity: () => COMPILER_IDENTITY,
  compile: compileModel,
  run,
};
