import { describe, expect, it } from 'vitest';
import { mask, multiplyPoint } from '#math';
import {
  benchOf,
  configureCore,
  eachOf,
  edited,
  expectAgreesWithOpenssl,
  expectRightThroughout,
  lineOf,
  runCore,
  SEC_CURVES,
  sources,
} from '#testing';

const LISTING = 'cores/ladder/ladder.ucode';

describe.each(['coordinates', 'full'])('with protect %s, the ladder', (protect) => {
  eachOf([{}, { segments: 3, multipliers: 2, stages: 2 }, { multipliers: 3, stages: 1 }], [{}])(
    'is right for every scalar and point of toy5, always in the predicted time: %j',
    async (settings) => {
      const bench = await benchOf('ladder', { curve: 'toy5', protect, ...settings });
      expect(await expectRightThroughout(bench)).toEqual([bench.kp.predictCycles().cycles.max]);
    },
  );

  it('is right whatever the random bits are', async () => {
    const { curve, multiply, kp } = await benchOf('ladder', { curve: 'toy5', protect });
    const { bits } = kp.inputs.at(-1);
    const entropies = [...Array(32).keys()].map((each) => (mask(bits) / 31n) * BigInt(each));
    for (const entropy of entropies) {
      for (const k of [0n, 1n, 18n, 19n, 31n]) {
        const { point } = await multiply(k, curve.base, entropy);
        expect(point, `${k} with ${entropy}`).toEqual(multiplyPoint(curve, k, curve.base));
      }
    }
  });

  eachOf(SEC_CURVES, ['B-163'])('agrees with OpenSSL on %s, in constant time', async (curve) => {
    const bench = await benchOf('ladder', { curve, protect });
    const counts = new Set(await expectAgreesWithOpenssl(bench));
    expect([...counts]).toEqual([bench.kp.predictCycles().cycles.max]);
  });

  it('stays right when it is started again with nothing written', async () => {
    const { pins, multiply } = await benchOf('ladder', { curve: 'toy5', protect });
    const { point } = await multiply(7n);
    pins.step({ start_i: 1 });
    await pins.waitFor('done_o');
    expect({ x: pins.read('x_o'), y: pins.read('y_o') }).toEqual(point);
  });

  it('finds the line of a fault in its listing', async () => {
    const wrong = edited(LISTING, 'U^2 + b * V^2', 'U + b * V^2');
    const { report } = await runCore(
      'ladder',
      { curve: 'toy11', protect },
      {
        ...wrong,
        [`shipped/${LISTING}`]: sources[LISTING],
      },
    );
    expect(JSON.stringify(report.fault)).toContain(`"line":${lineOf(LISTING, 'U^2 + b')}`);
  });
});

describe('full protection', () => {
  const full = { curve: 'toy5', protect: 'full' };

  it('works on k + r·N, and selects by the key bits and the masks together', async () => {
    const [lambda, r, seed] = [3n, 21n, 0b10110n];
    const entropy = (lambda | (r << 5n) | (seed << 10n)).toString(16);
    const { run } = await runCore('ladder', { ...full, k: 'b', entropy });
    const steps = run.phases.filter(({ id }) => id === 'step').map(({ start }) => run.frame(start));
    const bitsOf = (signal) => BigInt(`0b${steps.map((step) => step.number(signal)).join('')}`);
    const [key, masks] = [bitsOf('u_key.bit_q'), bitsOf('u_sequencer.mask_q')];
    expect(key).toBe(11n + r * 38n);
    expect(masks).not.toBe(0n);
    expect(bitsOf('u_sequencer.swap_q')).toBe(key ^ ((key | (1n << 12n)) >> 1n) ^ masks);
  });

  it('refuses what it could not protect', async () => {
    const custom = { curve: 'custom', poly: '4,1,0', 'curve-a': '8', 'curve-b': '9' };
    await expect(configureCore('ladder', { ...full, ...custom })).rejects.toThrow(/counted/);
    await expect(configureCore('ladder', { ...full, schedule: 'paper' })).rejects.toThrow(/time/);
    const byBit = edited(LISTING, 'swap ? Xa', 'bit ? Xa');
    await expect(runCore('ladder', full, byBit)).rejects.toThrow(/Unknown flag "bit"/);
  });
});
