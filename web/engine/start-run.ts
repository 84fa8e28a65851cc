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

/** A run that was started before anybody asked for it. */
interface Ahead {
  readonly request: RunRequest;
  readonly started: Promise<RunHandle>;
  run?: RunHandle;
}

let ahead: Ahead | null = null;

function isAhead({ coreId, settings, sources }: Omit<RunRequest, 'model'>): boolean {
  const guess = ahead?.request;
  const isSameCore = guess?.coreId === coreId && guess.sources === sources;
  return isSameCore && JSON.stringify(guess.settings) === JSON.stringify(settings);
}

/** Its worker becomes the spare: at once if it can, for the run that is about to want one. */
function dropAhead(): void {
  ahead?.run?.dispose();
  ahead?.started.then((run) => run.dispose()).catch(() => undefined);
  ahead = null;
}

export function keepLoadedFiles(connection: Connection): void {
  connection.ask((session) => session.loadedFiles()).then(keepFiles, ignoreInterruption);
}

/** Gets a worker ready for a run of this core, for instance while its model downloads. */
export function prepareRun(coreId: string, design?: Omit<RunRequest, 'model'>): void {
  if (design ? isAhead(design) : ahead) return;
  dropAhead();
  const connection = spare?.isAlive ? spare : (spare = spawn());
  // A worker remembers a failed download, so a run must not be given that one.
  connection
    .ask((session) => session.prepare(coreId, design))
    .catch(() => connection === spare && connection.close());
}

async function runOnSpare(request: RunRequest, options?: StartOptions): Promise<RunHandle> {
  const connection = spare?.isAlive ? spare : spawn();
  spare = null;
  const run = await runOn(connection, request, options, keepAsSpare);
  keepLoadedFiles(connection);
  return run;
}

/** Makes a short run ready for `startRun`, and keeps it until the lifetime ends. */
export function runAhead(request: RunRequest, cycles: number, lifetime: AbortSignal): void {
  if (cycles > MAX_CYCLES_FOR_REUSE || lifetime.aborted) return;
  dropAhead();
  const guess: Ahead = (ahead = { request, started: runOnSpare(request) });
  const drop = (): unknown => ahead === guess && dropAhead();
  guess.started.then((run) => (guess.run = run).onCrash(drop), drop);
  lifetime.addEventListener('abort', drop, { once: true });
}

/**
 * Each run has a worker to itself: the last good run stays usable while the next is under way, and
 * ending the worker cancels a run at once.
 */
export async function startRun(request: RunRequest, options?: StartOptions): Promise<RunHandle> {
  if (!ahead || !isAhead(request)) return runOnSpare(request, options);
  const { started } = ahead;
  ahead = null;
  // The caller is told of a failure by a run with its own options.
  return started.catch(() => runOnSpare(request, options));
}

/** All that a worker needs besides the model. */
export function requestFor(configuration: Configuration): Omit<RunRequest, 'model'> {
  const { core, sources } = configuration;
  return { coreId: core.id, own: core.own, settings: settingsOf(configuration), sources };
}
