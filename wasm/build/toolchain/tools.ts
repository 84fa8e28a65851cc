import { delimiter, join } from 'node:path';
import { runProcess, type ProcessOptions } from '../process';
import { ensureInstalled } from './install';

export type Tool = 'verilator_bin' | 'em++' | 'yosys' | 'iverilog' | 'vvp' | 'make';

/**
 * The tools see their own folder first and none of the person's settings, such as VERILATOR_ROOT
 * or EM_CONFIG, which belong to other installations. Their own `node` stays out of our PATH.
 */
export async function toolEnvironment(): Promise<NodeJS.ProcessEnv> {
  const { HOME, TMPDIR } = process.env;
  const PATH = [join(await ensureInstalled(), 'bin'), '/usr/bin', '/bin'].join(delimiter);
  return { PATH, HOME, TMPDIR, LC_ALL: 'C' };
}

export async function runTool(
  tool: Tool,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<string> {
  const env = { ...(await toolEnvironment()), ...options.env };
  return runProcess(join(await ensureInstalled(), 'bin', tool), args, { ...options, env });
}
