import { describe, expect, it } from 'vitest';
import { registerBlocks } from '#design';
import { bitLength, SeededRandom, toExponents } from '#math';
import { isKeyStep } from '#sim';
import { configureCore, eachOf, FULL, modelBytes, runCore, synthesiseCore } from '#testing';
import { Attacker, isFixedRow, LEAK_THRESHOLD, phaseIds, recoverKey, Tracer, Welch } from './index';

async function tracerOf(id, settings, set = {}) {
  const configuration = await configureCore(id, settings);
  const model = await modelBytes(configuration.design.hardware());
  return Tracer.load(configuration, model, { vary: 'none', noise: 0, seed: 1, ...set });
}

const sum = (values) => [...values].reduce((total, each) => total + each, 0);

describe('a trace', () => {
  eachOf(
    [
      ['ladder', {}],
      ['ladder', { curve: 'toy11', protect: 'full' }],
      ['ffcp', { curve: 'toy11', segments: 3, op: 'kp' }],
      ['quad', { curve: 'toy11', cascade: 2 }],
      ['fap', { curve: 'toy11', processors: 2, digit: 4, split: 'cyclic' }],
    ],
    [['ladder', {}]],
  )('counts every bit that Yosys makes a flip-flop of: %s %j', async (id, settings) => {
    const { registers } = await tracerOf(id, settings);
    const { blocks } = await synthesiseCore(id, settings);
    const bits = sum(registers.map(({ width }) => width));
    expect(bits).toBeGreaterThanOrEqual(sum(blocks.map(({ flipFlops }) => flipFlops)));
  });

  it('is the sum of its blocks, and of its registers', async () => {
    const settings = { curve: 'toy11', protect: 'full' };
    const tracer = await tracerOf('ladder', settings);
    const { samples } = await tracer.record(0);
    const { run, configuration } = await runCore('ladder', settings);
    const parts = [];
    for (const { id } of registerBlocks(configuration.design, run.model))
      parts.push((await (await tracerOf('ladder', settings, { block: id })).record(0)).samples);
    expect(parts.length).toBeGreaterThan(3);
    expect(samples.map((_, cycle) => sum(parts.map((part) => part[cycle])))).toEqual(samples);
    expect(sum(await tracer.byRegister(0, 60))).toBe(samples[60]);
  });

  it('has Gaussian noise that follows from the seed and the row', async () => {
    const row = async (set, index) =>
      (await (await tracerOf('ladder', {}, set)).record(index)).samples;
    const [clean, noisy] = [await row({}, 3), await row({ noise: 10 }, 3)];
    const noise = noisy.map((sample, cycle) => sample - clean[cycle]);
    expect(Math.abs(sum(noise) / noise.length)).toBeLessThan(1);
    expect(Math.sqrt(sum(noise.map((each) => each ** 2)) / noise.length)).toBeCloseTo(10, 0);
    expect(await row({ noise: 10 }, 3)).toEqual(noisy);
    expect(await row({ noise: 10 }, 4)).not.toEqual(noisy);
    expect(await row({ noise: 10, seed: 2 }, 3)).not.toEqual(noisy);
  });
});

describe('fixed against random scalars on B-163', () => {
  async function leakingSteps(protect, count, set = {}) {
    const tracer = await tracerOf('ladder', { protect }, { vary: 'k', againstFixed: true, ...set });
    const welch = new Welch();
    for (let row = 0; row < count; row++)
      welch.add((await tracer.record(row)).samples, isFixedRow(tracer.set, row));
    const t = welch.t();
    const ids = phaseIds((await tracer.record(0)).phases, t.length);
    return [...t.keys()].filter((at) => ids[at] === 'step' && Math.abs(t[at]) > LEAK_THRESHOLD);
  }

  it('shows the unprotected ladder leaking within 1,000 traces', async () => {
    expect((await leakingSteps('none', 1000)).length).toBeGreaterThan(500);
  });

  it('shows that random coordinates leave the key bits in the sequencer', async () => {
    expect((await leakingSteps('coordinates', 200, { block: 'control' })).length).toBeGreaterThan(
      100,
    );
  });

  it(
    'finds no step of the protected ladder in both of two sets',
    { timeout: 600_000 },
    async () => {
      const count = FULL ? 10_000 : 500;
      const first = await leakingSteps('full', count, { seed: 1 });
      const second = await leakingSteps('full', count, { seed: 2 });
      expect(first.filter((cycle) => second.includes(cycle))).toEqual([]);
    },
  );

  it('finds only the lowest bit in the sequencer alone, as N is even', async () => {
    const { run } = await runCore('ladder', { protect: 'full' });
    const last = run.phases.filter(isKeyStep).at(-1);
    const [first] = await leakingSteps('full', 200, { block: 'control' });
    // The edge that ends the cycle before takes the bit.
    expect(first).toBe(last.start - 1);
  });

  it('finds the protection gone once the random bits repeat', async () => {
    expect((await leakingSteps('full', 200, { keepsEntropy: true })).length).toBeGreaterThan(500);
  });
});

describe('the correlation attack on B-163', () => {
  async function wrongBits(protect, k) {
    const tracer = await tracerOf('ladder', { protect, k }, { vary: 'point' });
    const model = await tracer.configuration.design.keyModel();
    const attacker = new Attacker(model);
    const traces = await tracer.recordEach([...Array(150).keys()]);
    for (const { samples, inputs, phases } of traces) attacker.add(samples, inputs.point, phases);
    const witness = {
      ...tracer.set,
      steps: traces[0].phases.filter(isKeyStep).length,
      stores: model.stores.length,
      observe: async (step, before) => attacker.observe(step, before),
    };
    let last;
    for await (const recovery of recoverKey(witness)) last = recovery;
    const guess = BigInt(`0b${last.guesses.map(({ bit }) => bit).join('')}`);
    return { wrong: toExponents(BigInt.asUintN(163, guess) ^ k).length, needed: last.needed };
  }

  eachOf([1, 2, 3, 4, 5], [1])('recovers the whole of random key %i', async (seed) => {
    const k = new SeededRandom(seed).bits(163);
    expect(bitLength(k)).toBeGreaterThan(150);
    const { wrong, needed } = await wrongBits('none', k);
    expect(wrong).toBe(0);
    expect(needed[0].traces).toBeLessThan(150);
    expect(needed.at(-1)).toEqual({ noise: 60, traces: null });
  });

  // Three standard deviations of 163 tosses are 19.
  eachOf(['coordinates', 'full'], ['full'])('does as well as a coin on %s', async (protect) => {
    const { wrong } = await wrongBits(protect, new SeededRandom(1).bits(163));
    expect(Math.abs(wrong - 81.5)).toBeLessThan(19);
  });
});
