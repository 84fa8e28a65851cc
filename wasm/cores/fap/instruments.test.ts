import { describe, expect, it } from 'vitest';
import { addPoints, multiplyPoint, tauNaf, type Point } from '#math';
import { runCore } from '#testing';
import {
  combiningTree,
  heldPoint,
  nodeProgress,
  nodesOf,
  progressOf,
  tasksOf,
} from './instruments/shares';
import { multiplierSignal, processorSignal } from './instruments/signals';
import { architectureOf, indices, type FapParameters } from './parameters';
import { dealDigits } from './plan/timing';

const TOY_CYCLIC = { curve: 'toy11', digit: 4, processors: 2, split: 'cyclic' };
const TOY_WINDOW = {
  curve: 'toy5',
  digit: 2,
  multipliers: 4,
  stages: 3,
  processors: 3,
  split: 'window',
};

async function observe(settings: Parameters<typeof runCore>[1]) {
  const { run, report, configuration } = await runCore('fap', settings);
  const { design, operation, inputs, parameters } = configuration;
  const fap = architectureOf(parameters as FapParameters);
  const frames = () => {
    const trace = run.trace(0, run.totalCycles);
    return indices(run.totalCycles + 1).map((cycle) => trace.frame(cycle));
  };
  const started = () => run.frame(run.phases.find(({ id }) => id === 'setup')!.start);
  return {
    run,
    report,
    fap,
    inputs,
    operation,
    frames,
    started,
    instruments: design.instruments(operation.id, inputs),
  };
}

describe('the shares read from the model', () => {
  it.each([
    { curve: 'K-163', k: 0x0123456789abcdef0123456789abcdef01234567n },
    { curve: 'K-163', processors: 2, split: 'window' },
    { curve: 'K-233', k: (1n << 233n) - 1n },
    TOY_CYCLIC,
  ])('are the reference τ-NAF, dealt as the split says: %o', async (settings) => {
    const { fap, inputs, started } = await observe(settings);
    const digits = tauNaf(fap.curve, inputs.k[0]);
    const frame = started();
    const hands = indices(fap.processors).map((processor) => tasksOf(fap, frame, processor));
    expect(hands.map((tasks) => tasks.map(({ position }) => position))).toEqual(
      dealDigits(fap, digits),
    );
    for (const { position, value } of hands.flat()) expect(value).toBe(digits[position]);
  });

  it('are the windows of the key on a generic curve', async () => {
    const { fap, started } = await observe({ ...TOY_WINDOW, k: 0b10110n });
    const tasks = indices(3).flatMap((processor) => tasksOf(fap, started(), processor));
    expect(tasks.map(({ value }) => value)).toEqual([0, 1, 1, 0, 1, 0]);
    expect(tasks.map(({ position }) => position)).toEqual(indices(6));
  });
});

describe.each([TOY_CYCLIC, TOY_WINDOW])('the instruments of %j', (settings) => {
  const stagesOf = (states: unknown[]) =>
    states.filter((state, index) => state && state !== states[index - 1]);

  it('take every task and every node of the tree from waiting to done, once', async () => {
    const { fap, frames, started, report } = await observe(settings);
    const all = frames();
    const tasks = indices(fap.processors).flatMap((processor) =>
      tasksOf(fap, started(), processor),
    );
    const histories = [
      ...tasks.map((task) => all.map((frame) => progressOf(fap, frame, task))),
      ...nodesOf(combiningTree(fap)).map((node) =>
        all.map((frame) => nodeProgress(fap, frame, node)),
      ),
    ];
    for (const history of histories)
      expect(stagesOf(history)).toEqual(['waiting', 'working', 'done']);
    const { x, y } = heldPoint(all.at(-1)!, 0)!;
    expect(report.expected).toEqual([
      { point: { x: fap.basis.toPolynomial(x), y: fap.basis.toPolynomial(y) } },
    ]);
  });

  it('fill a multiplier’s lane exactly while its counter runs', async () => {
    const { fap, frames, instruments } = await observe(settings);
    for (const frame of frames()) {
      const lanes = instruments.schedule!.slots(frame).map(({ lane }) => lane);
      for (const [processor, unit] of indices(fap.processors).flatMap((p) =>
        indices(fap.multipliers).map((u) => [p, u]),
      )) {
        const running = frame.number(multiplierSignal(processor, unit, 'steps_left_q')) > 0;
        expect(lanes.includes(`multiplier-${processor}-${unit}-0`)).toBe(running);
      }
      expect(instruments.narrate(frame)).not.toMatch(/undefined|NaN/);
    }
  });
});

describe('the instruments', () => {
  it('plot the ladder’s points as prefixes of the key', async () => {
    const { fap, frames, instruments } = await observe({ ...TOY_WINDOW, k: 0b00011n });
    const { curve } = fap;
    const pairs = frames()
      .map((frame) => instruments.points!(frame)?.map(({ point }) => point))
      .filter((points): points is Point[] => points?.length === 2);
    const prefixes = [0n, 1n, 3n].map((k) => multiplyPoint(curve, k, curve.base));
    expect(pairs).toEqual(prefixes.map((point) => [point, addPoints(curve, point, curve.base)]));
  });

  it('name the bits that the product register takes next', async () => {
    const { frames, instruments } = await observe({ ...TOY_WINDOW, op: 'mul' });
    const labels = frames().flatMap((frame) =>
      instruments.schedule!.slots(frame).filter(({ lane }) => lane.endsWith('-2')),
    );
    expect(labels.map(({ label }) => label)).toEqual(['bit 0', 'bits 1–2', 'bits 3–4']);
  });

  it('show an element in either basis, and leave counters alone', async () => {
    const { instruments } = await observe(TOY_WINDOW);
    const formatsOf = (name: string) =>
      instruments.formats!.filter((format) => format.appliesTo(processorSignal(0, name), 5));
    expect(formatsOf('u_storage.words_q[3]').map((format) => format.format(0b11111n, 5))).toEqual([
      '1f',
      '01',
    ]);
    expect(['address_a', 'shift', 'u_storage.address_a_i'].flatMap(formatsOf)).toEqual([]);
  });

  it('report the converter as a phase of its own, outside the cycles', async () => {
    const { run, report, operation } = await observe(TOY_CYCLIC);
    const lengthOf = (id: string) =>
      run.phases.filter((phase) => phase.id === id).map(({ start, end }) => end - start);
    expect([lengthOf('load'), lengthOf('recode'), lengthOf('read')]).toEqual([
      [2],
      [2 * 11 + 10],
      [2 * (11 + 3)],
    ]);
    const { cycles, totalCycles } = operation.predictCycles();
    expect([report.totalCycles - report.cycles, totalCycles.mean - cycles.mean]).toEqual([62, 62]);
  });
});
