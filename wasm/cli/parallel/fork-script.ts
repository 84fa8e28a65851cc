import { fork, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PACKAGE_ROOT } from '#tools';

/** From its source in a checkout, and from the bundle in an installed package. */
export function forkScript(
  name: 'parallel/helper' | 'mark/marker',
  signal?: AbortSignal,
): ChildProcess {
  const source = join(PACKAGE_ROOT, `wasm/cli/${name}.ts`);
  const [script, execArgv] = existsSync(source)
    ? [source, ['--import', 'tsx']]
    : [join(PACKAGE_ROOT, `dist/cli/${basename(name)}.js`), []];
  return fork(script, { cwd: PACKAGE_ROOT, execArgv, serialization: 'advanced', signal });
}
