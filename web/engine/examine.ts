/** Questions about a design that take many runs. Each has a worker to itself. */
import { proxy, type Remote } from 'comlink';
import type { Configuration, Trials } from '#design';
import { fetchModel } from './models';
import { RunWatchdog } from './run-watchdog';
import type { Session } from './session';
import { requestFor, spawn } from './start-run';
import type { RunRequest } from './types';

async function examine<T>(
  configuration: Configuration,
  signal: AbortSignal,
  question: (session: Remote<Session>, request: RunRequest, onAlive: () => void) => Promise<T>,
): Promise<T> {
  const model = await fetchModel(configuration, configuration.sources, { signal });
  const [connection, watchdog] = [spawn(), new RunWatchdog()];
  const request = { ...requestFor(configuration), model };
  const onAlive = proxy(() => watchdog.hear());
  try {
    const answer = connection.ask((session) => question(session, request, onAlive), signal);
    return await Promise.race([answer, watchdog.expired]);
  } finally {
    watchdog.stop();
    connection.close();
  }
}

export function trialsOf(
  configuration: Configuration,
  count: number,
  signal: AbortSignal,
): Promise<Trials> {
  return examine(configuration, signal, (session, request, onAlive) =>
    session.trials(request, count, onAlive),
  );
}

export function leakingCyclesOf(
  configuration: Configuration,
  signal: AbortSignal,
): Promise<number[]> {
  return examine(configuration, signal, (session, request, onAlive) =>
    session.leakingCycles(request, onAlive),
  );
}
