import { expose } from 'comlink';
import fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { loadCore } from '#cores';
import type { Frame, Run } from '#sim';
import { modelBytes, runCore, sources } from '#testing';
import { isEngineBusy } from './activity';
import { Connection } from './connection';
import { runOn } from './run-handle';
import { Session } from './session';
import type { RunRequest } from './types';

const opened: Connection[] = [];
afterEach(() => opened.splice(0).forEach((connection) => connection.close()));

/** The real session at the far end of a channel, in place of a worker's thread. */
function connect() {
  const { port1, port2 } = new MessageChannel();
  const session = new Session(({ coreId }) => loadCore(coreId));
  expose(session, port2);
  const worker = Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
  const connection = new Connection(worker);
  opened.push(connection);
  const crash = () =>
    worker.dispatchEvent(Object.assign(new Event('error'), { message: 'out of memory' }));
  return { connection, session, worker, crash };
}

let direct: Run;
let request: RunRequest;
beforeAll(async () => {
  const { run, configuration } = await runCore('ladder');
  const model = await modelBytes(configuration.design.hardware());
  [direct, request] = [run, { coreId: 'ladder', settings: {}, sources, model }];
});

const stateOf = (frame: Frame) => [
  frame.cycle,
  ...direct.signals.map(({ name }) => frame.value(name)),
];

describe('a run in a worker', () => {
  it('gives the frames of the model, in whatever order they are asked for', async () => {
    const run = await runOn(connect().connection, request);
    expect(run.report.matchesReference).toBe(true);
    const cycles = fc.array(fc.oneof(fc.nat(run.totalCycles), fc.constantFrom(0, run.totalCycles)));
    const property = fc.asyncProperty(cycles, async (asked) => {
      const frames = await Promise.all(asked.map((cycle) => run.frame(cycle)));
      expect(frames.map(stateOf)).toEqual(asked.map((cycle) => stateOf(direct.frame(cycle))));
    });
    await fc.assert(property, { seed: 2, numRuns: 15 });
    const tail = await run.frames(run.totalCycles - 1, run.totalCycles + 50);
    expect(tail.map(({ cycle }) => cycle)).toEqual([run.totalCycles - 1, run.totalCycles]);
  });

  it('has the neighbours of the cursor at hand', async () => {
    const run = await runOn(connect().connection, request);
    expect(run.peek(640)).toBeUndefined();
    await run.frame(640);
    await vi.waitFor(() => expect(isEngineBusy()).toBe(false), { timeout: 60_000 });
    expect(run.peekFrames(600, 800)).toHaveLength(200);
  });

  it('never sends a request that was given up while it waited', async () => {
    const { connection, session } = connect();
    const run = await runOn(connection, request);
    const trace = vi.spyOn(session, 'trace');
    const controller = new AbortController();
    const abandoned = run.frames(1000, 1001, { signal: controller.signal });
    controller.abort();
    await expect(abandoned).rejects.toMatchObject({ name: 'AbortError' });
    await run.frames(0, 1);
    expect(trace.mock.calls.map(([from]) => from)).toEqual([0]);
  });

  it('ends its worker when it is cancelled, fails or is disposed of', async () => {
    const [cancelled, failed, disposed] = [connect(), connect(), connect()];
    const controller = new AbortController();
    const starting = runOn(cancelled.connection, request, { signal: controller.signal });
    controller.abort();
    await expect(starting).rejects.toMatchObject({ name: 'AbortError' });

    const broken = { ...request, model: request.model.subarray(0, 100) };
    await expect(runOn(failed.connection, broken)).rejects.toThrow(/WebAssembly/);

    const run = await runOn(disposed.connection, request);
    await run.frame(0);
    run.dispose();
    await expect(run.frame(0)).rejects.toMatchObject({ name: 'AbortError' });
    for (const { worker } of [cancelled, failed, disposed])
      expect(worker.terminate).toHaveBeenCalledOnce();
  });

  it('hands its worker on, and never answers with the next run', async () => {
    const { connection, worker } = connect();
    const release = vi.fn();
    const first = await runOn(connection, request, {}, release);
    const open = first.frame(900);
    first.dispose();
    first.dispose();
    expect(release).toHaveBeenCalledOnce();

    const starting = runOn(connection, { ...request, settings: { k: '5' } });
    await expect(open).rejects.toMatchObject({ name: 'AbortError' });
    const second = await starting;
    expect(second.report.matchesReference).toBe(true);
    expect(second.report.results).not.toEqual(first.report.results);
    await expect(first.frame(0)).rejects.toMatchObject({ name: 'AbortError' });
    await expect(first.vcd().getReader().read()).rejects.toMatchObject({ name: 'AbortError' });
    expect(worker.terminate).not.toHaveBeenCalled();
  });

  it('reports a crash once, and fails the open requests', async () => {
    const { connection, crash } = connect();
    const run = await runOn(connection, request);
    const listener = vi.fn();
    run.onCrash(listener);
    const open = run.frame(900);
    crash();
    crash();
    await expect(open).rejects.toThrow('The simulation stopped unexpectedly: out of memory');
    expect(listener).toHaveBeenCalledOnce();
    expect(isEngineBusy()).toBe(false);
  });

  it('writes a VCD no faster than it is read, and stops when told to', async () => {
    const { connection, session } = connect();
    const run = await runOn(connection, request);
    const readVcd = vi.spyOn(session, 'readVcd');
    const controller = new AbortController();
    const reader = run.vcd({ signal: controller.signal }).getReader();
    expect(new TextDecoder().decode((await reader.read()).value)).toContain('$enddefinitions');
    await run.frames(0, 1000);
    expect(readVcd).toHaveBeenCalledTimes(2);
    controller.abort();
    await expect(reader.read().then(() => reader.read())).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});
