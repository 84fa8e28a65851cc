/** Installs the pinned tools from conda-forge into the per-user cache. */
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachePath } from '../cache';
import { withLock } from '../lock';
import { cacheRoot, PACKAGE_ROOT } from '../paths';
import { hashOf } from '../pipeline/hash';
import { ToolError } from '../pipeline/tool-error';
import { findOnPath, runProcess } from '../process';
import { USE_WSL } from '../supported-system.mjs';
import { isOnCondaForge, systemName, TOOL_SETS, type Packages, type ToolSet } from './platforms';
import { withProgressBar } from './progress';
import { ensurePythonPackage } from './python';

const CONDA_TOOLS = ['micromamba', 'mamba', 'conda'];
const RATTLER = 'py-rattler>=0.15,<1';
/** A solver names what is missing at the end of its output. */
const SOLVER_LINES = 12;
const INSTALL_LIMIT_MS = 3 * 60 * 60_000;

async function fetchPackages(prefix: string, specs: readonly string[]): Promise<void> {
  const options = { timeLimitMs: INSTALL_LIMIT_MS };
  const conda = CONDA_TOOLS.map(findOnPath).find(Boolean);
  if (conda) {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await runProcess(conda, ['create', '--yes', '--prefix', prefix, ...channel, ...specs], options);
    return;
  }
  const { python, env } = await ensurePythonPackage(RATTLER);
  const script = join(PACKAGE_ROOT, 'wasm/tools/toolchain/rattler_install.py');
  await runProcess(python, [script, prefix, cachePath('packages'), ...specs], {
    ...options,
    env,
  });
}

/** In this order, because an installer that cannot download goes on to say that it cannot solve. */
function causeOf(report: string): string | undefined {
  const elsewhere = 'CURVESCOPE_CACHE names another folder.';
  const causes: [RegExp, string][] = [
    [
      /no space left|ENOSPC|quota exceeded/i,
      `The disk is full: ${cacheRoot()} needs 4 GB. ${elsewhere}`,
    ],
    [/permission denied|EACCES|read-only file/i, `${cacheRoot()} cannot be written. ${elsewhere}`],
    [
      /resolve host|dns error|connection (refused|failed|reset|error)|failed to connect|timed out|download error|error sending request|certificate|HTTP ?error/i,
      'The packages could not be downloaded. Check the connection and any proxy, then run the command again: what has arrived is kept.',
    ],
    [
      /could not solve|cannot solve|no candidates|PackagesNotFound|nothing provides/i,
      `conda-forge does not have all of them for ${systemName()}.\n${report.trim().split('\n').slice(-SOLVER_LINES).join('\n')}`,
    ],
    [/python3 is not on the PATH|ensurepip/, 'Put micromamba, or Python 3 with pip, on the PATH.'],
  ];
  return causes.find(([sign]) => sign.test(report))?.[1];
}

function explained(error: Error): ToolError {
  const output = error instanceof ToolError ? error.output : '';
  const cause = causeOf(`${error.message}\n${output}`) ?? output.trim().split('\n').at(-1);
  return new ToolError(`The hardware tools could not be installed: ${error.message}\n${cause}`);
}

/** It cannot be moved once made, so a marker says that it is whole. */
export const folderOf = ({ specs }: Packages): string =>
  cachePath(`tools-${hashOf(specs).slice(0, 8)}`);
const markerOf = (packages: Packages): string => join(folderOf(packages), '.complete');
const isMissing = (packages: Packages): boolean => !existsSync(markerOf(packages));

async function install(wanted: readonly Packages[]): Promise<void> {
  const missing = wanted.filter(isMissing);
  if (missing.length === 0) return;
  const total = (size: 'downloadMb' | 'diskMb'): number =>
    missing.reduce((sum, packages) => sum + packages[size], 0);
  console.error(
    `Installing ${missing.flatMap(({ specs }) => specs).join(', ')} from conda-forge into ${cacheRoot()}.\n` +
      `This happens once: about ${total('downloadMb')} MB to download, and ${total('diskMb')} MB on disk.`,
  );
  await withProgressBar(cacheRoot(), total('diskMb'), async () => {
    for (const packages of missing) {
      // An interrupted install leaves a folder that no installer will reuse.
      await rm(folderOf(packages), { recursive: true, force: true });
      await fetchPackages(folderOf(packages), packages.specs);
      await writeFile(markerOf(packages), packages.specs.join('\n'));
    }
  });
}

export async function ensurePackages(wanted: readonly Packages[]): Promise<void> {
  if (!wanted.some(isMissing)) return;
  if (process.platform === 'win32') throw new ToolError(USE_WSL);
  try {
    const options = { activity: 'installing the tools' };
    await withLock(cachePath('locks/tools'), () => install(wanted), options);
  } catch (error) {
    throw explained(error as Error);
  }
}

/** A command that will need several sets asks for them at once, so that there is one wait. */
export function ensureTools(...sets: ToolSet[]): Promise<void> {
  return ensurePackages(sets.filter(isOnCondaForge).map((set) => TOOL_SETS[set]));
}

/** The folder of Verilator and Emscripten. */
export async function ensureCompilers(): Promise<string> {
  await ensureTools('compilers');
  return folderOf(TOOL_SETS.compilers);
}
