import { delimiter, dirname, join } from 'node:path';
import { TOOL_VERSIONS } from '#design';
import { cachePath } from '../cache';
import { ToolError } from '../pipeline/tool-error';
import { findOnPath, runProcess, type ProcessOptions } from '../process';
import { ensureInstalled } from './install';
import { isOnCondaForge, systemName } from './platforms';
import { ensurePythonPackage } from './python';

export type Tool = 'verilator_bin' | 'em++' | 'yosys' | 'iverilog' | 'vvp' | 'make';

interface Launch {
  readonly command: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

const RUN_YOWASP = 'import sys, yowasp_yosys; sys.exit(yowasp_yosys.run_yosys(sys.argv[1:]))';

export async function toolchainPython(): Promise<string> {
  return join(await ensureInstalled(), 'bin', 'python3');
}

/** The same release of Yosys, built as WebAssembly by YoWASP. */
async function portableYosys(bin: string): Promise<Launch> {
  const requirement = `yowasp-yosys==${TOOL_VERSIONS.yosys}.*`;
  const { python, env } = await ensurePythonPackage(requirement, join(bin, 'python3'));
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

async function launchOf(tool: Tool, bin: string): Promise<Launch> {
  if (tool === 'yosys' && !isOnCondaForge(tool)) return portableYosys(bin);
  const isIcarus = tool === 'iverilog' || tool === 'vvp';
  return { command: [join(isIcarus && !isOnCondaForge('iverilog') ? icarusFolder() : bin, tool)] };
}

/**
 * The tools see their own folder first and none of the person's settings, such as VERILATOR_ROOT
 * or EM_CONFIG, which belong to other installations. Their own `node` stays out of our PATH.
 */
export async function runTool(
  tool: Tool,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<string> {
  const { HOME, TMPDIR } = process.env;
  const bin = join(await ensureInstalled(), 'bin');
  const PATH = [bin, '/usr/bin', '/bin'].join(delimiter);
  const launch = await launchOf(tool, bin);
  const [program, ...first] = launch.command;
  const env = { PATH, HOME, TMPDIR, LC_ALL: 'C', ...launch.env, ...options.env };
  return runProcess(program, [...first, ...args], { name: tool, ...options, env });
}
