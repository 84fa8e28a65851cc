/** Python packages from PyPI, installed into the cache without touching the system's Python. */
import { cached } from '../cache';
import { findOnPath, runProcess, ToolError } from '../process';

export interface PythonPackage {
  readonly python: string;
  /** The environment in which `python` finds the package. */
  readonly env: NodeJS.ProcessEnv;
}

export async function ensurePythonPackage(requirement: string): Promise<PythonPackage> {
  const python = findOnPath('python3');
  if (!python) throw new ToolError('python3 is not on the PATH.');
  const version = (await runProcess(python, ['--version'])).replace(/[^\d.]/g, '');
  const entry = `python/${version}-${requirement.replace(/[^\w.]+/g, '-')}`;
  const packages = await cached(entry, async (cwd) => {
    // Some systems ship Python without pip, and a virtual environment brings its own.
    const installer = await runProcess(python, ['-m', 'pip', '--version']).then(
      () => python,
      () =>
        runProcess(python, ['-m', 'venv', 'venv'], { cwd }).then(() => `${cwd}/venv/bin/python`),
    );
    const install = ['-m', 'pip', 'install', '--quiet', '--target', 'packages', requirement];
    await runProcess(installer, install, { cwd });
    return 'packages';
  });
  return { python, env: { ...process.env, PYTHONPATH: packages } };
}
