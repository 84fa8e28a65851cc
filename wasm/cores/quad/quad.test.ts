import { describe, expect, it } from 'vitest';
import type { Design } from '#design';
import { fieldParameters } from '#lib';
import { BinaryField, SeededRandom } from '#math';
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
import { synthesise } from '#tools';
import type { QuadInstruments } from './instruments';
import { LISTING } from './plan/assembler';

describe('the quad processor', () => {
  // Cofactor 2 and points of order 2 make every exceptional case of the addition occur.
  it.each([{}, { inverter: 'square', cascade: 1 }])(
    'is right for every scalar and point of toy5: %j',
    async (settings) => {
      await expectRightThroughout(await benchOf('quad', { curve: 'toy5', ...settings }));
    },
  );

  it.each(['quad', 'square'])(
    'is right on a field of even degree, with a wide a (%s)',
    async (inverter) => {
      const curve = { curve: 'custom', poly: '4,1,0', 'curve-a': '8', 'curve-b': '9' };
      await expectRightThroughout(await benchOf('quad', { ...curve, inverter, cascade: 1 }));
    },
  );

  eachOf(
    ['quad', 'square'],
    ['quad'],
    describe,
  )('with the inverter %s', (inverter) => {
    eachOf(SEC_CURVES, ['B-233', 'K-233', 'sect113r1'])(
      'agrees with OpenSSL on %s',
      async (curve) => {
        await expectAgreesWithOpenssl(await benchOf('quad', { curve, inverter }));
      },
    );
  });

  it.each([
    ['B-233', 4, 8],
    ['K-233', 4, 8],
    ['sect113r1', 5, 9],
  ])('on %s doubles in %i cycles and adds in %i', async (curve, doubling, addition) => {
    const { multiply } = await benchOf('quad', { curve });
    const cycles = async (k: bigint) => (await multiply(k)).cycles;
    expect((await cycles(0b1000n)) - (await cycles(0b100n))).toBe(doubling);
    expect((await cycles(0b101n)) - (await cycles(0b100n))).toBe(addition);
  });

  it('averages at most 1,900 cycles on B-233, as predicted', async () => {
    const { multiply, kp } = await benchOf('quad', {});
    const random = new SeededRandom(233);
    const runs = 60;
    let total = 0;
    for (let run = 0; run < runs; run++)
      total += (await multiply(random.bits(232) | (1n << 232n))).cycles;
    expect(total / runs).toBeLessThanOrEqual(1900);
    expect(Math.abs(total / runs - kp.predictCycles().cycles.mean)).toBeLessThan(20);
  });

  it.each([
    ['sect193r1', 21],
    ['B-233', 21],
    ['B-409', 32],
  ])('inverts on %s in at most %i cycles', async (curve, limit) => {
    const { report } = await runCore('quad', { curve, op: 'inv' });
    expect(report.matchesReference).toBe(true);
    expect(report.cycles).toBeLessThanOrEqual(limit);
  });

  it("holds a^(4^j - 1) for each j of the slides' addition chain", async () => {
    const { run, configuration } = await runCore('quad', { op: 'inv', a: 0x1234567n });
    const { chain } = configuration.design.instruments(
      'inv',
      configuration.inputs,
    ) as QuadInstruments;
    const field = new BinaryField([233, 74, 0]);
    const alpha = (j: number): bigint => {
      let power = 0x1234567n;
      for (let quads = 0; quads < j; quads++) power = field.sqr(field.sqr(power));
      return field.div(power, 0x1234567n);
    };
    const products = new Map<number, bigint>();
    for (let cycle = 0; cycle < run.totalCycles; cycle++) {
      const frame = run.frame(cycle);
      const at = chain.read(frame);
      if (at) products.set(chain.links[at.link].value, frame.value('u_alu.product'));
    }
    const expected = [1, 2, 3, 6, 7, 14, 28, 29, 58].map((j) => [j, alpha(j)]);
    expect([...products]).toEqual([...expected, [116, field.sqr(alpha(116))]]);
  });

  it.each([
    ['squarer', 1, 153],
    ['quad', 2, 230],
  ])('builds a 233-bit %s in as few 4-input LUTs as the slides', async (_, Times, luts) => {
    const parameters = { ...fieldParameters(new BinaryField([233, 74, 0])), Times };
    const unit = {
      hardware: () => ({ top: 'field_square', parameters }),
      costModel: () => ({ blocks: [{ id: 'all', modules: [] }], multiplier: null }),
      operations: [],
    };
    expect((await synthesise(unit as unknown as Design, sources)).lut4).toBe(luts);
  });
});

describe('the listing', () => {
  it('gives wrong points with the misprint of the slides', async () => {
    const printed = edited(LISTING, 'RB3 = RB4 * RB3', 'RB3 = RB3 * RB3');
    expect((await runCore('quad', { curve: 'toy5' }, printed)).report.matchesReference).toBe(false);
  });

  it.each([
    ['RB1 = RB3 * RC1 * RC2', /one product/],
    ['RB1 = RB3 * RC1; RA1 = RB3 * RC2', /one product/],
    ['RB1 = RB2 + RB3 + RB4', /two read ports/],
    ['RB1 = RC1; RB3 = RC2', /different banks/],
    ['RB1 = RD1', /no register/],
    ['RB1 = RC1^8', /needs the cascade/],
    ['RB1 = inverse(RC1) + RC2', /whole line/],
    ['RB1 = inverse(RC2)', /works in RC2/],
  ])('refuses "%s" by file and line', async (line, message) => {
    const old = 'RB1 = RB3 * RC1 + RC2';
    const { design } = await configureCore('quad', {}, edited(LISTING, old, line));
    const error = {
      file: LISTING,
      line: lineOf(LISTING, old),
      message: expect.stringMatching(message),
    };
    expect(() => design.hardware().generate()).toThrow(expect.objectContaining(error));
  });
});
