/** The pipeline's host in Node: each tool is a process in a scratch folder. */
import { availableParallelism } from 'node:os';
import { TOOL_VERSIONS } from '#design';
import { cached, cachedEntries, readCached, withScratchFolder, writeCached } from './cache';
import { compileModel, COMPILER_IDENTITY } from './emscripten';
import type { Host } from './pipeline/host';
import { runTool } from './toolchain/tools';
import { filesIn, readFiles, writeFiles } from './workspace';

const PROGRAMS = { verilator: 'verilator_bin', yosys: 'yosys' } as const;

export const host: Host = {
  ...{ cached, cachedEntries, readCached, writeCached },
  versions: TOOL_VERSIONS,
  processors: availableParallelism(),
  translationFlags: [],
  unrollsLoops: true,
  compilerIdentity: () => COMPILER_IDENTITY,
  compile: compileModel,
  run: ({ tool, args, files }, options) =>
    withScratchFolder(async (cwd) => {
      await writeFiles(cwd, files);
      const output = await runTool(PROGRAMS[tool], args, { ...options, cwd, env: { TMPDIR: cwd } });
      const made = (await filesIn(cwd)).filter((path) => !Object.hasOwn(files, path));
      return { output, files: await readFiles(cwd, made) };
    }),
};
