import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectedValues, modelBytes, runCore, runCounter } from '#testing';
import { Model } from './model';
import type { Run } from './run';

function expectKnownState(run: Run, cycle: number) {
  const frame = run.frame(cycle);
  const expected = expectedValues(cycle);
  const found = Object.keys(expected).map((name) => [name, frame.value(name)]);
  expect(Object.fromEntries(found)).toEqual(expected);
}

/** A walk of steps in both directions, stretches of play, and seeks. */
function walks(totalCycles: number) {
  const move = fc.oneof(
    fc.constantFrom(1, -1).map((step) => (at: number) => [at + step]),
    fc
      .nat(40)
      .map((length) => (at: number) => Array.from({ length }, (_, index) => at + index + 1)),
    fc
      .oneof(fc.nat(totalCycles), fc.constantFrom(0, 255, 256, 257, totalCycles))
      .map((to) => () => [to]),
  );
  return fc.array(move, { minLength: 5, maxLength: 25 }).map((moves) => {
    const visited = [0];
    for (const next of moves) {
      visited.push(...next(visited.at(-1)!).filter((cycle) => cycle >= 0 && cycle <= totalCycles));
    }
    return visited;
  });
}

describe('a run', () => {
  it('is in the same state however a cycle is reached', async () => {
    const { run, configuration } = await runCore('ladder');
    const stateOf = (model: Model) => model.signals.map((signal) => model.read(signal)).join();

    // The witness is a second model that is only ever clocked, and never restored.
    const witness = await Model.load(await modelBytes(configuration.design.hardware()));
    const states: string[] = [];
    for (let cycle = 0; cycle <= run.totalCycles; cycle++) {
      for (const change of run.recording.stimulus) {
        if (change.cycle === cycle) witness.write(change.port, change.value);
      }
      witness.settle();
      states.push(stateOf(witness));
      witness.tick();
    }
    expect(new Set(states).size).toBeGreaterThan(run.totalCycles / 2);

    function agrees(cycle: number) {
      run.seek(cycle);
      return stateOf(run.model) === states[cycle];
    }
    const everyCycle = [...states.keys()];
    expect(everyCycle.filter((cycle) => !agrees(cycle))).toEqual([]);
    expect(everyCycle.toReversed().filter((cycle) => !agrees(cycle))).toEqual([]);
    fc.assert(
      fc.property(walks(run.totalCycles), (walk) => walk.every(agrees)),
      { seed: 3, numRuns: 30 },
    );
  });

  it('refuses a cycle that it does not have', async () => {
    const run = await runCounter(10);
    for (const cycle of [-1, 11, 0.5]) expect(() => run.frame(cycle)).toThrow(/outside the run/);
  });

  it('can be scrubbed over five million cycles with a bounded number of checkpoints', async () => {
    const progress: number[] = [];
    const run = await runCounter(5_000_000, { onProgress: (cycle) => progress.push(cycle) });
    expect(run.totalCycles).toBe(5_000_000);
    expect(progress.length).toBeGreaterThan(0);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(run.totalCycles / run.recording.checkpoints.interval).toBeLessThanOrEqual(1024);
    fc.assert(
      fc.property(walks(run.totalCycles), (walk) =>
        walk.forEach((at) => expectKnownState(run, at)),
      ),
      { seed: 5, numRuns: 15 },
    );
  });

  it('stops when it is cancelled', async () => {
    const controller = new AbortController();
    const running = runCounter(2 ** 31, {
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('stops at the cycle limit', async () => {
    await expect(runCounter(5000, { cycleLimit: 1000 })).rejects.toThrow(/cycle limit of 1,000/);
  });
});
