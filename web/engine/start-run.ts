import { settingsOf, type Configuration } from '#design';
import { Connection } from './connection';
import { ignoreInterruption } from './errors';
import { keepFiles } from './offline';
import { runOn, type Release } from './run-handle';
import type { RunHandle, RunRequest, StartOptions } from './types';

/** A longer run leaves many checkpoints behind, and only ending its worker frees them at once. */
const MAX_CYCLES_FOR_REUSE = 50_000;
/** The heap of a worker grows with every run, and the engine is slow to give it back. */
const MAX_RUNS_PER_WORKER = 10;

/** A worker that holds no run. One that has run before starts the next several times sooner. */
let spare: Connection | null = null;

export function spawn(): Connection {
  return new Connection(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

const keepAsSpare: Release = (connection, { totalCycles }) => {
  const isWorn = totalCycles > MAX_CYCLES_FOR_REUSE || connection.resets >= MAX_RUNS_PER_WORKER;
  if (isWorn || spare?.isAlive) connection.close();
  else spare = connection;
};

/** Gets a worker ready for a run of this core, for instance while its model downloads. */
export function prepareRun(coreId: string, design?: Omit<RunRequest, 'model'>): void {
  const connection = spare?.isAlive ? spare : (spare = spawn());
  // A worker remembers a failed download, so a run must not be given that one.
  connection
    .ask((session) => session.prepare(coreId, design))
    .catch(() => connection === spare && connection.close());
}

/**
 * Each run has a worker to itself: the last good run stays usable while the next is under way, and
 * ending the worker cancels a run at once.
 */
export async function startRun(request: RunRequest, options?: StartOptions): Promise<RunHandle> {
  const connection = spare?.isAlive ? spare : spawn();
  spare = null;
  const run = await runOn(connection, request, options, keepAsSpare);
  connection.ask((session) => session.loadedFiles()).then(keepFiles, ignoreInterruption);
  return run;
}

/** All that a worker needs besides the model. */
export function requestFor(configuration: Configuration): Omit<RunRequest, 'model'> {
  const { core, sources } = configuration;
  return { coreId: core.id, own: core.own, settings: settingsOf(configuration), sources };
}
