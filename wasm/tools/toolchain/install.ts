/** Installs the pinned tools from conda-forge into the per-user cache. */
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachePath } from '../cache';
import { withLock } from '../lock';
import { PACKAGE_ROOT } from '../paths';
import { hashOf } from '../pipeline/hash';
import { ToolError } from '../pipeline/tool-error';
import { findOnPath, runProcess } from '../process';
import { USE_WSL } from '../supported-system.mjs';
import { condaSpecs, systemName } from './platforms';
import { ensurePythonPackage } from './python';

const CONDA_TOOLS = ['micromamba', 'mamba', 'conda'];
const RATTLER = 'py-rattler>=0.15,<1';
const INSTALL_LIMIT_MS = 3 * 60 * 60_000;
const HEARTBEAT_MS = 15_000;

interface Packages {
  readonly specs: readonly string[];
  readonly size: string;
}

async function fetchPackages(prefix: string, specs: readonly string[]): Promise<void> {
  const options = { echo: true, timeLimitMs: INSTALL_LIMIT_MS };
  const conda = CONDA_TOOLS.map(findOnPath).find(Boolean);
  if (conda) {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await runProcess(conda, ['create', '--yes', '--prefix', prefix, ...channel, ...specs], options);
    return;
  }
  console.error('No conda tool is on the PATH, so py-rattler (from PyPI) fetches them.');
  const { python, env } = await ensurePythonPackage(RATTLER);
  const script = join(PACKAGE_ROOT, 'wasm/tools/toolchain/rattler_install.py');
  await runProcess(python, [script, prefix, cachePath('packages'), ...specs], {
    ...options,
    env,
  });
}

/** In this order, because an installer that cannot download goes on to say that it cannot solve. */
function causeOf(report: string, prefix: string): string | undefined {
  const elsewhere = 'CURVESCOPE_CACHE names another folder.';
  const causes: [RegExp, string][] = [
    [
      /no space left|ENOSPC|quota exceeded/i,
      `The disk is full: ${prefix} needs 4 GB. ${elsewhere}`,
    ],
    [/permission denied|EACCES|read-only file/i, `${prefix} cannot be written. ${elsewhere}`],
    [
      /resolve host|dns error|connection (refused|failed|reset|error)|failed to connect|timed out|download error|error sending request|certificate|HTTP ?error/i,
      'The packages could not be downloaded. Check the connection and any proxy, then run the command again: what has arrived is kept.',
    ],
    [
      /could not solve|cannot solve|no candidates|PackagesNotFound|nothing provides/i,
      `conda-forge does not have all of them for ${systemName()}; the installer names what is missing, above.`,
    ],
    [/python3 is not on the PATH|ensurepip/, 'Put micromamba, or Python 3 with pip, on the PATH.'],
  ];
  return causes.find(([sign]) => sign.test(report))?.[1];
}

function explained(error: Error, prefix: string): ToolError {
  const output = error instanceof ToolError ? error.output : '';
  const cause = causeOf(`${error.message}\n${output}`, prefix) ?? output.trim().split('\n').at(-1);
  return new ToolError(`The hardware tools could not be installed: ${error.message}\n${cause}`);
}

async function install(prefix: string, { specs, size }: Packages): Promise<void> {
  console.error(
    `Installing ${specs.join(', ')} from conda-forge into ${prefix}.\nThis happens once: ${size}.`,
  );
  const started = Date.now();
  // An installer whose output is read draws no progress bars.
  const heartbeat = setInterval(() => {
    const seconds = Math.round((Date.now() - started) / 1000);
    console.error(`Still installing (${seconds} s)…`);
  }, HEARTBEAT_MS);
  try {
    // An interrupted install leaves a folder that no installer will reuse.
    await rm(prefix, { recursive: true, force: true });
    await fetchPackages(prefix, specs);
  } finally {
    clearInterval(heartbeat);
  }
}

/** Their folder. It cannot be moved once made, so a marker says that it is whole. */
export async function ensurePackages(packages: Packages): Promise<string> {
  const prefix = cachePath(`tools-${hashOf(packages.specs).slice(0, 8)}`);
  const marker = join(prefix, '.complete');
  if (existsSync(marker)) return prefix;
  if (process.platform === 'win32') throw new ToolError(USE_WSL);
  const installOnce = async (): Promise<void> => {
    if (existsSync(marker)) return;
    await install(prefix, packages);
    await writeFile(marker, packages.specs.join('\n'));
  };
  try {
    await withLock(cachePath('locks/tools'), installOnce, { activity: 'installing the tools' });
  } catch (error) {
    throw explained(error as Error, prefix);
  }
  return prefix;
}

export function ensureInstalled(): Promise<string> {
  return ensurePackages({
    specs: condaSpecs(),
    size: 'about 700 MB to download, and 3 GB on disk',
  });
}
