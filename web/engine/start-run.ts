import { Connection } from './connection';
import { runOn } from './run-handle';
import type { RunHandle, RunRequest, StartOptions } from './types';

/** A worker whose scripts are loaded already, so that the next run starts at once. */
let spare: Connection | null = null;

function spawn(): Connection {
  return new Connection(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

/** Gets a worker ready for a run of this core, for instance while its model downloads. */
export function prepareRun(coreId: string): void {
  const connection = spare?.isAlive ? spare : (spare = spawn());
  // A worker remembers a failed download, so a run must not be given that one.
  connection
    .ask((session) => session.preload(coreId))
    .catch(() => connection === spare && connection.close());
}

/**
 * Each run has a worker of its own: the last good run stays usable while the next is under way, and
 * ending the worker cancels a run at once and frees all that it held.
 */
export async function startRun(request: RunRequest, options?: StartOptions): Promise<RunHandle> {
  const connection = spare?.isAlive ? spare : spawn();
  spare = null;
  const run = await runOn(connection, request, options);
  prepareRun(request.coreId);
  return run;
}
