/** Installs the pinned tools from conda-forge into the per-user cache. */
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TOOL_VERSIONS } from '../../cores/tool-versions';
import { cachePath, hashOf } from '../cache';
import { withLock } from '../lock';
import { PACKAGE_ROOT } from '../paths';
import { findOnPath, runProcess, ToolError } from '../process';
import { ensurePythonPackage } from './python';

const SPECS = Object.entries(TOOL_VERSIONS).map(([name, version]) => `${name}=${version}`);
const CONDA_TOOLS = ['micromamba', 'mamba', 'conda'];
const RATTLER = 'py-rattler>=0.15,<1';
const INSTALL_LIMIT_MS = 3 * 60 * 60_000;
const HEARTBEAT_MS = 15_000;

async function fetchPackages(prefix: string): Promise<void> {
  const options = { echo: true, timeLimitMs: INSTALL_LIMIT_MS };
  const conda = CONDA_TOOLS.map(findOnPath).find(Boolean);
  if (conda) {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await runProcess(conda, ['create', '--yes', '--prefix', prefix, ...channel, ...SPECS], options);
    return;
  }
  console.error('No conda tool is on the PATH, so py-rattler (from PyPI) fetches them.');
  const { python, env } = await ensurePythonPackage(RATTLER);
  const script = join(PACKAGE_ROOT, 'wasm/build/toolchain/rattler_install.py');
  await runProcess(python, [script, prefix, cachePath('packages'), ...SPECS], { ...options, env });
}

function advice(error: unknown, prefix: string): ToolError {
  const detail = error instanceof ToolError ? error.output.trim().split('\n').at(-1) : '';
  return new ToolError(
    `The hardware tools could not be installed: ${(error as Error).message} ${detail}\n` +
      `Check that conda-forge can be reached and that ${prefix} has 4 GB free ` +
      '(CURVESCOPE_CACHE names another folder). Put micromamba, or Python 3 with pip, on the ' +
      'PATH. Then run the command again: what was downloaded is kept.',
  );
}

async function install(prefix: string): Promise<void> {
  console.error(
    `Installing ${SPECS.join(', ')} from conda-forge into ${prefix}.\n` +
      'This happens once: about 700 MB to download, and 3 GB on disk.',
  );
  const started = Date.now();
  // Installers draw progress bars only on a terminal.
  const heartbeat = setInterval(() => {
    const seconds = Math.round((Date.now() - started) / 1000);
    if (!process.stderr.isTTY) console.error(`Still installing (${seconds} s)…`);
  }, HEARTBEAT_MS);
  try {
    // An interrupted install leaves a folder that no installer will reuse.
    await rm(prefix, { recursive: true, force: true });
    await fetchPackages(prefix);
  } finally {
    clearInterval(heartbeat);
  }
}

/** The folder of the tools. It cannot be moved once made, so a marker says that it is whole. */
export async function ensureInstalled(): Promise<string> {
  const prefix = cachePath(`tools-${hashOf(SPECS).slice(0, 8)}`);
  const marker = join(prefix, '.complete');
  if (existsSync(marker)) return prefix;
  if (process.platform === 'win32') {
    throw new ToolError('The hardware tools need Linux or macOS. On Windows, use WSL.');
  }
  const installOnce = async (): Promise<void> => {
    if (existsSync(marker)) return;
    await install(prefix);
    await writeFile(marker, SPECS.join('\n'));
  };
  try {
    await withLock(cachePath('locks/tools'), installOnce, { activity: 'installing the tools' });
  } catch (error) {
    throw advice(error, prefix);
  }
  return prefix;
}
