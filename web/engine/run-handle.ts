import { proxy } from 'comlink';
import { countRequest } from './activity';
import type { Connection } from './connection';
import { FrameCache } from './frame-cache';
import type { RunHandle, RunRequest, RunSummary, StartOptions, VcdRequest } from './types';

function vcdStream(connection: Connection, request: VcdRequest): ReadableStream<Uint8Array> {
  const { from, to, names, signal, onProgress } = request;
  const job = connection.newJob();
  return new ReadableStream({
    start: () =>
      connection.ask((session) => session.openVcd(job, { from, to, names }), signal, job),
    async pull(stream) {
      const piece = await connection.ask((session) => session.readVcd(job), signal, job);
      if (!piece) return stream.close();
      onProgress?.(piece.progress);
      stream.enqueue(piece.bytes);
    },
    cancel: () => connection.cancel(job),
  });
}

function handleOf(connection: Connection, summary: RunSummary): RunHandle {
  const ask: Connection['ask'] = (...request) => countRequest(connection.ask(...request));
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
    flips: (slices, span, { signal } = {}) =>
      ask((session, job) => session.flips(job, slices, span), signal),
    find: (target, origin, direction, { signal } = {}) =>
      ask((session, job) => session.find(job, target, origin, direction), signal),
    vcd: (request = {}) => vcdStream(connection, request),
    onCrash: (listener) => connection.onCrash(listener),
    dispose() {
      connection.close();
      cache.clear();
    },
  };
}

/** Runs the first pass in the connection's worker. A run that fails or is cancelled ends it. */
export async function runOn(
  connection: Connection,
  request: RunRequest,
  { signal, onProgress }: StartOptions = {},
): Promise<RunHandle> {
  // Progress travels on a port of its own, so some of it may arrive late.
  let listener = onProgress;
  const report = proxy((cycle: number) => listener?.(cycle));
  try {
    const started = connection.ask((session) => session.start(request, report), signal);
    return handleOf(connection, await countRequest(started));
  } catch (error) {
    connection.close();
    throw error;
  } finally {
    listener = undefined;
  }
}
