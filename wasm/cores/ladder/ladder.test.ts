import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addPoints, multiplyPoint } from '#math';
import {
  benchOf,
  configureCore,
  eachOf,
  edited,
  expectAgreesWithOpenssl,
  expectRightThroughout,
  FULL,
  lineOf,
  runCore,
  SEC_CURVES,
  sources,
  synthesiseCore,
} from '#testing';

const LISTING = 'cores/ladder/ladder.ucode';
const TWO_STAGES = { stages: 2, cascade: 16 };
const THREE_MULTIPLIERS = { multipliers: 3, stages: 1, cascade: 16 };

async function predictedCycles(settings: Record<string, string | number>) {
  return (await configureCore('ladder', settings)).operation.predictCycles().cycles;
}

describe('the ladder', () => {
  it.each([{}, { segments: 3, multipliers: 2, stages: 2 }, { ...THREE_MULTIPLIERS, cascade: 2 }])(
    'is right for every scalar and point of toy5, always in the predicted time: %j',
    async (settings) => {
      const bench = await benchOf('ladder', { curve: 'toy5', ...settings });
      expect(await expectRightThroughout(bench)).toEqual([bench.kp.predictCycles().cycles.max]);
    },
  );

  it('is right on a field of even degree', async () => {
    const curve = { curve: 'custom', poly: '4,1,0', 'curve-a': '8', 'curve-b': '9' };
    await expectRightThroughout(await benchOf('ladder', curve));
  });

  const modes = [{}, { segments: 4, stages: 2 }, TWO_STAGES, THREE_MULTIPLIERS];
  eachOf(
    modes,
    [{}],
    describe,
  )('%j', (settings) => {
    eachOf(SEC_CURVES, ['B-163', 'K-163', 'sect163r1', 'K-233'])(
      'agrees with OpenSSL on %s, in constant time',
      async (curve) => {
        const bench = await benchOf('ladder', { curve, ...settings });
        const counts = new Set(await expectAgreesWithOpenssl(bench));
        expect([...counts]).toEqual([bench.kp.predictCycles().cycles.max]);
      },
    );
  });

  it('is right with any segments, stages, multipliers, method and cascade', async () => {
    const settings = fc.record({
      segments: fc.integer({ min: 1, max: 8 }),
      stages: fc.integer({ min: 1, max: 6 }),
      multipliers: fc.integer({ min: 1, max: 3 }),
      method: fc.constantFrom('simple', 'binary', 'general', 'hybrid', 'schoolbook'),
      cascade: fc.integer({ min: 1, max: 6 }),
    });
    for (const sample of fc.sample(settings, { seed: 7, numRuns: FULL ? 40 : 3 })) {
      const { curve, multiply, invert, kp, inv } = await benchOf('ladder', {
        curve: 'toy11',
        ...sample,
      });
      for (const k of [0n, 1n, 0x3den, 0x3dfn, 0x555n, 0x7ffn]) {
        const point = multiplyPoint(curve, k, curve.base);
        const cycles = kp.predictCycles().cycles.max;
        expect(await multiply(k), JSON.stringify(sample)).toEqual({ point, cycles });
      }
      const cycles = inv.predictCycles().cycles.max;
      expect(await invert(0x2a7n)).toEqual({ value: curve.field.inv(0x2a7n), cycles });
    }
  });

  it.each([
    [{ curve: 'B-163' }, 1400],
    [{ curve: 'B-233' }, 2000],
    [{ curve: 'B-571' }, 4750],
    [TWO_STAGES, 1118],
    [THREE_MULTIPLIERS, 449],
  ])('takes, with %j, at most %i cycles', async (settings, limit) => {
    expect((await predictedCycles(settings)).max).toBeLessThanOrEqual(limit);
  });

  it('needs under 18 million LUT-cycles on B-163', async () => {
    const { lut6 } = await synthesiseCore('ladder');
    expect(lut6 * (await predictedCycles({})).max).toBeLessThan(18e6);
  });

  it.runIf(FULL)(
    'with three multipliers needs fewer LUT-cycles than Li and Li',
    async () => {
      const settings = { stages: 1, multipliers: 3, cascade: 8 };
      const { lut6, flipFlops } = await synthesiseCore('ladder', settings);
      const { report } = await runCore('ladder', settings);
      expect(lut6 * report.totalCycles).toBeLessThan(9470 * 1363);
      expect(flipFlops).toBeLessThan(lut6);
    },
    600_000,
  );

  it('ignores writes and starts while it is busy, and holds its result afterwards', async () => {
    const { pins, curve, multiply } = await benchOf('ladder', { curve: 'toy5' });
    const { point } = await multiply(7n);
    pins.step({ start_i: 1 });
    for (let address = 0; address < 4; address++) {
      pins.step({ write_i: 1, address_i: address, data_i: 0, start_i: 1 });
    }
    await pins.waitFor('done_o');
    pins.step({ write_i: 1, address_i: 1, data_i: curve.base.y });
    expect({ x: pins.read('x_o'), y: pins.read('y_o'), done: pins.read('done_o') }).toEqual({
      ...point!,
      done: 1n,
    });
  });
});

describe("the paper's schedule", () => {
  const paper = { schedule: 'paper' };

  it('is right for every scalar and point of toy5', async () => {
    const counts = await expectRightThroughout(
      await benchOf('ladder', { ...paper, curve: 'toy5' }),
    );
    expect(counts.length).toBeGreaterThan(5);
  });

  eachOf(SEC_CURVES, ['B-163'])('agrees with OpenSSL on %s', async (curve) => {
    await expectAgreesWithOpenssl(await benchOf('ladder', { ...paper, curve }));
  });

  it('takes 14 cycles a bit and 5 a swap, so that only a tiny scalar comes near 226', async () => {
    const { multiply } = await benchOf('ladder', paper);
    const cycles = async (k: bigint) => (await multiply(k)).cycles;
    const least = await cycles(1n);
    expect(least).toBe(225);
    expect(await cycles(0b111n)).toBe(least + 2 * 14);
    expect(await cycles(0b101n)).toBe(least + 2 * 14 + 2 * 5);
    expect(await cycles(2n ** 163n - 1n)).toBe(least + 162 * 14);
  });

  it('is refused for a multiplier that it was not written for', async () => {
    await expect(configureCore('ladder', { ...paper, stages: 2 })).rejects.toThrow(
      /stages must be 3/,
    );
  });
});

describe('the listing', () => {
  const toy = { curve: 'toy5' };

  it('decides what the hardware computes', async () => {
    const wrong = edited(LISTING, 'U^2 + b * V^2', 'U + b * V^2');
    expect((await runCore('ladder', toy, wrong)).report.matchesReference).toBe(false);
  });

  it('may use other formulas: a seventh product costs a cycle in each of five steps', async () => {
    const slower = edited(LISTING, 'Za = (p + q)^2', 'Za = (p + q) * (q + p)');
    const bench = await benchOf('ladder', { ...toy, stages: 1 }, slower);
    const [cycles] = await expectRightThroughout(bench, 3);
    expect(cycles).toBe((await predictedCycles({ ...toy, stages: 1 })).max + 5);
  });

  it('may use every form of statement, and variables of its own', async () => {
    const roundabout = `setup:
      Xa = 1; Za = 0; Xd = x; Zd = 1
      root = b^(2^3)    # the fourth root of b, in GF(2^5)
    step:
      X = swap ? Xa : Xd
      Z = swap ? (bit ? Za : Za) : Zd
      q = Xd * Za; p = Xa * Zd
      Za = (p + q)^2
      same = Za == 0
      Xa = p * q + (same ? 0 : x * Za)
      T = X
      Zd = (T * Z)^2
      Xd = (T + root * Z)^4`;
    const bench = await benchOf(
      'ladder',
      { ...toy, cascade: 2 },
      { ...sources, [LISTING]: roundabout },
    );
    expect(await expectRightThroughout(bench)).toEqual([bench.kp.predictCycles().cycles.max]);
  });

  it('has its faults reported by file and line', async () => {
    const { design } = await configureCore('ladder', toy, edited(LISTING, 'Xa * Zd', 'Xa * Zq'));
    const place = { file: LISTING, line: lineOf(LISTING, 'Xa * Zd') };
    expect(() => design.hardware().generate()).toThrow(expect.objectContaining(place));
  });
});

it.each([{}, { schedule: 'paper' }, { segments: 3, multipliers: 2, stages: 2 }])(
  'shows the multiples Q and Q + P of the key so far: %j',
  async (settings) => {
    const k = 0b10110n;
    const { run, configuration } = await runCore('ladder', { curve: 'toy5', k, ...settings });
    const { curve } = await benchOf('ladder', { curve: 'toy5', ...settings });
    const { points } = configuration.design.instruments('kp', configuration.inputs);
    const shown = new Set<string>();
    const describePair = (pair: unknown[]) =>
      JSON.stringify(pair, (_, value) => (typeof value === 'bigint' ? `${value}` : value));
    for (let cycle = 0; cycle <= run.totalCycles; cycle++) {
      const pair = points!(run.frame(cycle));
      if (pair) shown.add(describePair(pair.map(({ point }) => point)));
    }
    const prefixes = [5n, 4n, 3n, 2n, 1n, 0n].map((shift) =>
      multiplyPoint(curve, k >> shift, curve.base),
    );
    expect([...shown]).toEqual(
      prefixes.map((q) => describePair([q, addPoints(curve, q, curve.base)])),
    );
  },
);
