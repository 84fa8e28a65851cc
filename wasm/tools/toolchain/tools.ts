import { delimiter, dirname, join } from 'node:path';
import { TOOL_VERSIONS } from '#design';
import { cachePath } from '../cache';
import { ToolError } from '../pipeline/tool-error';
import { findOnPath, runProcess, type ProcessOptions } from '../process';
import { ensureCompilers, ensureTools, folderOf } from './install';
import { isOnCondaForge, systemName, TOOL_SETS, type ToolSet } from './platforms';
import { ensurePythonPackage } from './python';

const SETS_BY_TOOL = {
  verilator_bin: 'compilers',
  'em++': 'compilers',
  make: 'compilers',
  yosys: 'yosys',
  iverilog: 'icarus',
  vvp: 'icarus',
} as const satisfies Record<string, ToolSet>;

export type Tool = keyof typeof SETS_BY_TOOL;

interface Launch {
  readonly command: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

const RUN_YOWASP = 'import sys, yowasp_yosys; sys.exit(yowasp_yosys.run_yosys(sys.argv[1:]))';

export async function toolchainPython(): Promise<string> {
  return join(await ensureCompilers(), 'bin', 'python3');
}

/** The same release of Yosys, built as WebAssembly by YoWASP. */
async function portableYosys(): Promise<Launch> {
  const requirement = `yowasp-yosys==${TOOL_VERSIONS.yosys}.*`;
  const { python, env } = await ensurePythonPackage(requirement, await toolchainPython());
  return {
    command: [python, '-c', RUN_YOWASP],
    // It takes relative paths from its root, where "lib" would otherwise be the system's.
    env: { PYTHONPATH: env.PYTHONPATH, YOWASP_CACHE_DIR: cachePath('yowasp'), YOWASP_MOUNT: '/=.' },
  };
}

function icarusFolder(): string {
  const found = findOnPath('iverilog');
  if (found) return dirname(found);
  throw new ToolError(
    `conda-forge has no Icarus Verilog for ${systemName()}, and iverilog is not on the PATH. ` +
      `Install version ${parseInt(TOOL_VERSIONS.iverilog)}; only the tests and the benchmark use it.`,
  );
}

const binOf = (set: ToolSet): string => join(folderOf(TOOL_SETS[set]), 'bin');

async function launchOf(tool: Tool): Promise<Launch> {
  const set = SETS_BY_TOOL[tool];
  await ensureTools(set);
  if (isOnCondaForge(set)) return { command: [join(binOf(set), tool)] };
  return set === 'yosys' ? portableYosys() : { command: [join(icarusFolder(), tool)] };
}

/**
 * The tools see their own folders first and none of the person's settings, such as VERILATOR_ROOT
 * or EM_CONFIG, which belong to other installations. Their own `node` stays out of our PATH.
 */
export async function runTool(
  tool: Tool,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<string> {
  const { HOME, TMPDIR } = process.env;
  const folders = (Object.keys(TOOL_SETS) as ToolSet[]).map(binOf);
  const PATH = [...folders, '/usr/bin', '/bin'].join(delimiter);
  const launch = await launchOf(tool);
  const [program, ...first] = launch.command;
  const env = { PATH, HOME, TMPDIR, LC_ALL: 'C', ...launch.env, ...options.env };
  return runProcess(program, [...first, ...args], { name: tool, ...options, env });
}
