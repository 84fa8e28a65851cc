/** The pipeline's host in a worker: each tool is WebAssembly, and blocks the worker while it runs. */
import pMemoize from 'p-memoize';
import { BROWSER_TOOL_VERSIONS, type BrowserTool } from '#design';
import { hashOf } from '../pipeline/hash';
import type { Host } from '../pipeline/host';
import type { Program } from './archive';
import { cache } from './cache';
import { CLANG_IDENTITY, compileWithClang } from './clang';
import { TOOL_NAMES } from './limits';
import type { Runner } from './outcome';
import { verilatorRunner } from './run-verilator';
import { yowaspRunner } from './run-yowasp';

/** The page, which has the tools, and alone can stop one. */
export interface Supervisor {
  programOf(tool: BrowserTool): Promise<Program>;
  /** Null once it has ended. */
  onRun(tool: BrowserTool | null): void;
}

let supervisor: Supervisor;
let identity: string;

/** @param archives their names, which are hashes of their content. */
export function startHost(page: Supervisor, archives: readonly string[]): void {
  supervisor = page;
  identity = hashOf([archives, CLANG_IDENTITY]);
}

const runnerOf = pMemoize(async (tool: BrowserTool): Promise<Runner> => {
  const program = await supervisor.programOf(tool);
  const run = await (tool === 'verilator'
    ? verilatorRunner(program)
    : yowaspRunner(program, TOOL_NAMES[tool]));
  return (args, inputs) => {
    supervisor.onRun(tool);
    return run(args, inputs).finally(() => supervisor.onRun(null));
  };
});

export const host: Host = {
  ...cache,
  versions: BROWSER_TOOL_VERSIONS,
  processors: 1,
  // Short functions, and one copy of a large module, take Clang a third of the time.
  translationFlags: ['--output-split-cfuncs', '500', '-fno-expand', '--inline-mult', '2000'],
  unrollsLoops: false,
  compilerIdentity: () => identity,
  async run({ tool, args, files }) {
    const run = await runnerOf(tool);
    const { output, files: made } = await run(tool === 'yosys' ? [tool, ...args] : args, files);
    const texts = Object.entries(made).map(([path, bytes]) => [
      path,
      new TextDecoder().decode(bytes),
    ]);
    return { output, files: Object.fromEntries(texts) };
  },
  async compile(cpp, { onProgress }) {
    onProgress?.('Clang is compiling the model');
    return compileWithClang(await runnerOf('clang'), cpp);
  },
};
