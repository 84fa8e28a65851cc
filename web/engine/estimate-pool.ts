/** Workers that estimate the designs of a chart between them. */
import { range } from 'd3';
import { nextTask } from '#base';
import type { Core, Parameters } from '#design';
import type { Sources } from '#sim';
import type { DesignPoint } from '#space';
import type { Connection } from './connection';
import { isAbort } from './errors';
import { keepLoadedFiles, spawn } from './start-run';

/** One processor is left to the page, which draws meanwhile. */
const workerCount = (): number => Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 4);
/** Neighbours in a grid share schedules, which a worker remembers. */
const BATCH = 400;
/** A worker that has been through one grid does the next several times sooner. */
const KEPT_MS = 30_000;

const workers: Connection[] = [];
let closing: ReturnType<typeof setTimeout> | undefined;
const sentSources = new WeakMap<Connection, Sources>();
const jobs = new Set<Promise<unknown>>();

function workerAt(place: number): Connection {
  if (!workers[place]?.isAlive) workers[place] = spawn();
  return workers[place];
}

async function withWorkers(
  wanted: number,
  work: (worker: Connection, place: number) => Promise<unknown>,
): Promise<void> {
  const close = (): void => workers.splice(0).forEach((worker) => worker.close());
  const places = range(Math.min(workerCount(), wanted));
  const job = Promise.all(places.map((place) => work(workerAt(place), place)));
  jobs.add(job);
  clearTimeout(closing);
  try {
    await job;
  } catch (error) {
    // A worker remembers a failed download.
    if (!isAbort(error)) close();
    throw error;
  } finally {
    jobs.delete(job);
    if (jobs.size === 0) closing = setTimeout(close, KEPT_MS);
  }
}

/** Resolves once the workers have nothing to do. */
export async function afterEstimates(): Promise<void> {
  while (jobs.size > 0) {
    await Promise.allSettled(jobs);
    // The end of one grid starts the next.
    await nextTask();
  }
}

/** Lets the workers fetch their scripts while the page fetches its own. */
export function prepareEstimates(coreIds: readonly string[]): void {
  withWorkers(Infinity, (worker) =>
    Promise.all(
      coreIds.map((coreId) =>
        worker.ask((session) => session.estimates({ coreId }, [], undefined)),
      ),
    ),
  ).catch(() => undefined);
}

/** @param onBatch hears of the points in no fixed order, each batch with its place. */
export async function estimateInWorkers(
  subject: { core: Core; sources: Sources; op: string | undefined },
  designs: readonly Parameters[],
  signal: AbortSignal,
  onBatch: (points: DesignPoint[], place: number) => void,
): Promise<void> {
  const { core, sources, op } = subject;
  const request = { coreId: core.id, own: core.own };
  const places = range(Math.ceil(designs.length / BATCH));
  async function work(worker: Connection, isFromEnd: boolean): Promise<void> {
    while (places.length > 0) {
      const place = (isFromEnd ? places.pop() : places.shift())!;
      const batch = designs.slice(place * BATCH, (place + 1) * BATCH);
      const points = await worker.ask((session) => {
        if (sentSources.get(worker) !== sources) void session.estimateFrom(sources);
        sentSources.set(worker, sources);
        return session.estimates(request, batch, op);
      }, signal);
      onBatch(
        points.map((point) => Object.assign(point, { core })),
        place,
      );
    }
    keepLoadedFiles(worker);
  }
  // With two batches in hand, a worker does not wait while the page draws.
  await withWorkers(places.length, (worker, place) =>
    Promise.all(range(2).map(() => work(worker, place % 2 === 1))),
  );
}
