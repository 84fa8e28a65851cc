/** Python packages from PyPI, installed into the cache without touching the system's Python. */
import { cachedFolder } from '../cache';
import { ToolError } from '../pipeline/tool-error';
import { findOnPath, runProcess } from '../process';

export interface PythonPackage {
  readonly python: string;
  /** The environment in which `python` finds the package. */
  readonly env: NodeJS.ProcessEnv;
}

export async function ensurePythonPackage(
  requirement: string,
  python = findOnPath('python3'),
  onProgress?: (step: string) => void,
): Promise<PythonPackage> {
  if (!python) throw new ToolError('python3 is not on the PATH.');
  const version = (await runProcess(python, ['--version'])).replace(/[^\d.]/g, '');
  const entry = `python/${version}-${requirement.replace(/[^\w.]+/g, '-')}`;
  const install = async (target: string, cwd: string): Promise<void> => {
    onProgress?.(`Fetching ${requirement.split('=')[0]} from PyPI, once`);
    // Some systems ship Python without pip, and a virtual environment brings its own.
    const installer = await runProcess(python, ['-m', 'pip', '--version']).then(
      () => python,
      () =>
        runProcess(python, ['-m', 'venv', 'venv'], { cwd }).then(() => `${cwd}/venv/bin/python`),
    );
    const command = ['-m', 'pip', 'install', '--quiet', '--no-compile', '--target', target];
    await runProcess(installer, [...command, requirement], {
      cwd,
      name: `Installing ${requirement} from PyPI`,
    });
  };
  const packages = await cachedFolder(entry, install, { activity: `installing ${requirement}` });
  return { python, env: { ...process.env, PYTHONPATH: packages } };
}
