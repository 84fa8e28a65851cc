import { proxy } from 'comlink';
import { countRequest } from './activity';
import type { Connection } from './connection';
import { abortError } from './errors';
import { FrameCache } from './frame-cache';
import { RunWatchdog } from './run-watchdog';
import type { RunHandle, RunRequest, RunSummary, StartOptions, VcdRequest } from './types';

type Ask = Connection['ask'];

/** Takes over the worker of a run that was disposed of. */
export type Release = (connection: Connection, run: RunSummary) => void;

/** A new error would hold its stack, and so the run that took this one's place, and that the next. */
const DISPOSED = abortError();

function vcdStream(
  connection: Connection,
  ask: Ask,
  request: VcdRequest,
): ReadableStream<Uint8Array> {
  const { from, to, names, signal, onProgress } = request;
  const job = connection.newJob();
  return new ReadableStream({
    start: () => ask((session) => session.openVcd(job, { from, to, names }), signal, job),
    async pull(stream) {
      const piece = await ask((session) => session.readVcd(job), signal, job);
      if (!piece) return stream.close();
      onProgress?.(piece.progress);
      stream.enqueue(piece.bytes);
    },
    cancel: () => connection.cancel(job),
  });
}

function handleOf(connection: Connection, summary: RunSummary, release: Release): RunHandle {
  // Afterwards the worker may hold another run, whose answers must not pass for this one's.
  const disposal = new AbortController();
  const lifetime = disposal.signal;
  const askUncounted: Ask = (...request) =>
    lifetime.aborted ? Promise.reject(abortError()) : connection.ask(...request);
  const ask: Ask = (...request) => countRequest(askUncounted(...request));
  const cache = new FrameCache(summary, (from, to) => ask((session) => session.trace(from, to)));
  return {
    ...summary,
    async frame(cycle, { signal } = {}) {
      const [frame] = await cache.load(cycle, cycle + 1, signal);
      if (!frame) throw new RangeError(`The run has no cycle ${cycle}.`);
      cache.prefetchAround(cycle);
      return frame;
    },
    frames: (from, to, { signal } = {}) => cache.load(from, to, signal),
    peek: (cycle) => cache.peek(cycle, cycle + 1)?.[0],
    peekFrames: (from, to) => cache.peek(from, to),
    waves: (slices, span, { signal } = {}) =>
      ask((session, job) => session.waves(job, slices, span), signal),
    flips: (registers, span, { signal } = {}) =>
      ask((session, job) => session.flips(job, registers, span), signal),
    find: (target, origin, direction, { signal } = {}) =>
      ask((session, job) => session.find(job, target, origin, direction), signal),
    vcd: (request = {}) => vcdStream(connection, askUncounted, request),
    onCrash: (listener) => (lifetime.aborted ? () => undefined : connection.onCrash(listener)),
    lifetime,
    dispose() {
      if (lifetime.aborted) return;
      disposal.abort(DISPOSED);
      cache.clear();
      connection.reset();
      release(connection, summary);
    },
  };
}

/** Runs the first pass in the connection's worker. A run that fails or is cancelled ends it. */
export async function runOn(
  connection: Connection,
  request: RunRequest,
  { signal, onProgress, keepStopped }: StartOptions = {},
  release: Release = () => connection.close(),
): Promise<RunHandle> {
  // Progress travels on a port of its own, so some of it may arrive late.
  let listener = onProgress;
  const watchdog = new RunWatchdog();
  const report = proxy((cycle: number) => {
    watchdog.hear();
    listener?.(cycle);
  });
  try {
    const started = connection.ask(async (session) => session.start(request, report), signal);
    const summary = await countRequest(Promise.race([started, watchdog.expired]));
    if (summary.stop && !keepStopped) throw new Error(summary.stop);
    return handleOf(connection, summary, release);
  } catch (error) {
    connection.close();
    throw error;
  } finally {
    listener = undefined;
    watchdog.stop();
  }
}
