/** Further processes for a command, since a simulation keeps one processor busy. */
import { once } from 'node:events';
import {
  settingsOf,
  type Configuration,
  type Description,
  type Parameters,
  type Settings,
} from '#design';
import type { TraceSet } from '#leakage';
import type { Sources } from '#sim';
import { forkScript } from './fork-script';

type Simulation =
  | { readonly kind: 'check'; readonly seed: number }
  | { readonly kind: 'runs'; readonly list: readonly Settings[] }
  | { readonly kind: 'traces'; readonly set: TraceSet };

type Task =
  | (Simulation & { readonly model: Uint8Array })
  | { readonly kind: 'estimates'; readonly designs: readonly Parameters[]; readonly op: string };

export interface Subject {
  readonly configuration: Configuration;
  readonly task: Task;
}

export interface Briefing {
  readonly task: Task;
  readonly coreId: string;
  readonly own?: Description;
  readonly settings: Settings;
  readonly sources: Sources;
}

export type Runner<T> = (indices: readonly number[]) => Promise<T[]>;

/** Resolves once the process is ready. It ends with the signal, and a request then rejects. */
export async function startHelper<T>(
  { configuration, task }: Subject,
  signal: AbortSignal,
): Promise<Runner<T>> {
  const child = forkScript('parallel/helper', signal);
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
    task,
  });
  return ask;
}
