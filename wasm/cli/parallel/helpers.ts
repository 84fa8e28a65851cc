/** Further processes for a command, since a simulation keeps one processor busy. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { settingsOf, type Configuration, type Description, type Settings } from '#design';
import type { TraceSet } from '#leakage';
import type { Sources } from '#sim';
import { PACKAGE_ROOT } from '#tools';

export interface Subject {
  readonly configuration: Configuration;
  readonly model: Uint8Array;
  readonly task:
    | { readonly kind: 'check'; readonly seed: number }
    | { readonly kind: 'traces'; readonly set: TraceSet };
}

export interface Briefing extends Omit<Subject, 'configuration'> {
  readonly coreId: string;
  readonly own?: Description;
  readonly settings: Settings;
  readonly sources: Sources;
}

export type Runner<T> = (indices: readonly number[]) => Promise<T[]>;

/** Resolves once the process is ready. It ends with the signal, and a request then rejects. */
export async function startHelper<T>(
  { configuration, model, task }: Subject,
  signal: AbortSignal,
): Promise<Runner<T>> {
  const source = join(PACKAGE_ROOT, 'wasm/cli/parallel/helper.ts');
  const [script, execArgv] = existsSync(source)
    ? [source, ['--import', 'tsx']]
    : [join(PACKAGE_ROOT, 'dist/cli/helper.js'), []];
  const child = fork(script, { cwd: PACKAGE_ROOT, execArgv, serialization: 'advanced', signal });
  const ended = once(child, 'exit').then(() =>
    Promise.reject(new Error('A helper process ended early.')),
  );
  ended.catch(() => undefined);
  const ask = async (message: Briefing | readonly number[]): Promise<T[]> => {
    child.send(message, () => undefined);
    const [answer] = await Promise.race([once(child, 'message'), ended]);
    if (!Array.isArray(answer)) throw Object.assign(new Error(), answer);
    return answer;
  };
  const { core, sources } = configuration;
  await ask({
    coreId: core.id,
    own: core.own,
    settings: settingsOf(configuration),
    sources,
    model,
    task,
  });
  return ask;
}
