/** Further processes for `check --random`, since a simulation keeps one processor busy. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { settingsOf, type Description, type Settings } from '#design';
import type { Sources } from '#sim';
import { PACKAGE_ROOT } from '#tools';
import type { Status, Trial } from './cases';

export interface Briefing extends Omit<Trial, 'configuration'> {
  readonly coreId: string;
  readonly own?: Description;
  readonly settings: Settings;
  readonly sources: Sources;
}

export type Runner = (indices: readonly number[]) => Promise<Status[]>;

/** Resolves once the process is ready. It ends with the signal, and a request then rejects. */
export async function startHelper(
  { configuration, model, seed }: Trial,
  signal: AbortSignal,
): Promise<Runner> {
  const source = join(PACKAGE_ROOT, 'wasm/cli/random/helper.ts');
  const [script, execArgv] = existsSync(source)
    ? [source, ['--import', 'tsx']]
    : [join(PACKAGE_ROOT, 'dist/cli/helper.js'), []];
  const child = fork(script, { cwd: PACKAGE_ROOT, execArgv, serialization: 'advanced', signal });
  const ended = once(child, 'exit').then(() =>
    Promise.reject(new Error('A helper process ended early.')),
  );
  ended.catch(() => undefined);
  const ask = async (message: Briefing | readonly number[]): Promise<Status[]> => {
    child.send(message, () => undefined);
    return (await Promise.race([once(child, 'message'), ended]))[0];
  };
  const { core, sources } = configuration;
  await ask({
    coreId: core.id,
    own: core.own,
    settings: settingsOf(configuration),
    sources,
    model,
    seed,
  });
  return ask;
}
