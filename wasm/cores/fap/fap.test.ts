import { describe, expect, it } from 'vitest';
import type { Inputs } from '#design';
import {
  addPoints,
  findCurve,
  isOnCurve,
  mask,
  multiplyPoint,
  SeededRandom,
  type AffinePoint,
  type BinaryCurve,
} from '#math';
import {
  configureCore,
  eachOf,
  FULL,
  opensslMultiple,
  runCore,
  runModule,
  sources,
} from '#testing';
import { routineName, routineSignal } from './instruments/signals';
import { architectureOf, indices, type FapParameters } from './parameters';
import { ALL_PROCESSORS, convert, read, SHARED_UNITS, SHARED_WORD, WORD, write } from './plan/bus';
import { programOf } from './plan/program';
import { cyclesForScalar } from './plan/timing';

type Choice = Partial<FapParameters> & { curve: string };

const curveNamed = (name: string) => findCurve(name) as BinaryCurve;
const title = (choice: object) =>
  Object.entries(choice)
    .map((entry) => entry.join(' '))
    .join(', ');
const titled = <T extends object>(choices: T[]) =>
  choices.map((choice) => [title(choice), choice] as const);

/** One model that runs again and again, with no reset in between. */
async function bench(choice: Choice, op = 'kp') {
  const { design, operation, inputs, parameters } = await configureCore('fap', { ...choice, op });
  const pins = await runModule(design.hardware());
  const fap = architectureOf(parameters as FapParameters);
  const drive = (given: Partial<Inputs>) => operation.drive(pins, { ...inputs, ...given });
  return {
    fap,
    pins,
    operation,
    drive,
    predict: (k: bigint) => cyclesForScalar(fap, programOf(fap, sources), k),
  };
}

/** The routines that processor 0 enters, with the run checked against OpenSSL. */
async function routinesFor(choice: Choice, k: bigint) {
  const { run, report } = await runCore('fap', { ...choice, k });
  expect(report.results).toEqual([{ point: opensslMultiple(curveNamed(choice.curve), k) }]);
  const trace = run.trace(0, run.totalCycles, [routineSignal(0)]);
  const names = indices(run.totalCycles).map((cycle) => routineName(trace.frame(cycle), 0));
  return names.filter((name, cycle) => name !== names[cycle - 1]);
}

function pointsOf(curve: BinaryCurve): AffinePoint[] {
  const elements = indices(2 ** curve.field.bits).map(BigInt);
  return elements
    .flatMap((x) => elements.map((y) => ({ x, y })))
    .filter((point) => isOnCurve(curve, point));
}

const SPLIT_MATRIX = [1, 2, 3, 4].flatMap((multipliers): Choice[] => [
  { curve: 'K-163', multipliers, processors: 2, converters: 2 },
  { curve: 'K-163', multipliers, processors: 7 - multipliers, split: 'cyclic' },
  { curve: 'K-163', multipliers, processors: 1 + multipliers, split: 'window' },
  { curve: 'B-163', multipliers },
  { curve: 'B-163', multipliers, processors: 7 - multipliers, split: 'window' },
]);
const NIST_CURVES = [233, 283, 409, 571].flatMap((bits): Choice[] => [
  { curve: `K-${bits}`, digit: 16 },
  { curve: `B-${bits}`, digit: 16, stages: 3 },
]);

describe('scalar multiplication', () => {
  const sample: Choice[] = [
    { curve: 'K-163', processors: 2, split: 'window' },
    { curve: 'B-163', multipliers: 3 },
  ];

  eachOf(titled([...SPLIT_MATRIX, ...NIST_CURVES, { curve: 'sect163r1' }]), titled(sample))(
    'equals OpenSSL’s with %s',
    async (_, choice) => {
      const { fap, drive, predict } = await bench(choice);
      const { curve } = fap;
      const n = curve.order!;
      const random = new SeededRandom(6);
      const r = random.below(n);
      const point = opensslMultiple(curve, r)!;
      const k = random.below(n);
      expect(await drive({ k: [k], point })).toEqual({
        cycles: predict(k),
        results: [{ point: opensslMultiple(curve, k * r) }],
      });
      const edges = [0n, 1n, 2n, n - 2n, n - 1n, n, n + 1n, mask(fap.bits)];
      for (const edge of fap.bits > 283 ? [n - 1n] : edges) {
        expect((await drive({ k: [edge] })).results).toEqual([
          { point: opensslMultiple(curve, edge) },
        ]);
      }
    },
  );

  const toy5: Choice[] = [
    { curve: 'toy5', digit: 2, multipliers: 4, stages: 3, processors: 3, split: 'window' },
  ];
  const moreToy5: Choice[] = [
    { curve: 'toy5', stages: 1 },
    { curve: 'toy5', digit: 1, processors: 6, split: 'window' },
  ];

  eachOf(titled(moreToy5), titled(toy5))(
    'is right for every point and scalar with %s',
    async (_, choice) => {
      const { fap, drive } = await bench(choice);
      for (const point of pointsOf(fap.curve)) {
        for (let k = 0n; k < 32n; k++) {
          expect((await drive({ k: [k], point })).results).toEqual([
            { point: multiplyPoint(fap.curve, k, point) },
          ]);
        }
      }
    },
  );

  const toy11: Choice[] = [{ curve: 'toy11', digit: 4, processors: 2, split: 'cyclic' }];
  const moreToy11: Choice[] = [
    { curve: 'toy11', multipliers: 3, stages: 1 },
    { curve: 'toy11', digit: 1, stages: 3, processors: 5, split: 'cyclic' },
    { curve: 'toy11', multipliers: 2, processors: 6, split: 'window' },
  ];

  eachOf(titled(moreToy11), titled(toy11))(
    'is right for every scalar, on points of every order, with %s',
    async (_, choice) => {
      const { fap, drive } = await bench(choice);
      const { curve } = fap;
      const orderTwo = { x: 0n, y: 1n };
      for (const point of [curve.base, orderTwo, addPoints(curve, curve.base, orderTwo)!]) {
        const stride = FULL || point === curve.base ? 1n : 7n;
        for (let k = 0n; k <= mask(11); k += stride) {
          expect((await drive({ k: [k], point })).results).toEqual([
            { point: multiplyPoint(curve, k, point) },
          ]);
        }
      }
    },
  );

  it('is right for the points of order 4 on K-233', async () => {
    const { fap, drive } = await bench({ curve: 'K-233' });
    for (const point of [
      { x: 1n, y: 0n },
      { x: 1n, y: 1n },
    ]) {
      for (const k of [2n, 3n, 4n, 0x1234567n]) {
        expect((await drive({ k: [k], point })).results).toEqual([
          { point: multiplyPoint(fap.curve, k, point) },
        ]);
      }
    }
  });

  it('shares converters among independent scalars', async () => {
    const { fap, pins, drive } = await bench({
      curve: 'toy11',
      digit: 4,
      processors: 3,
      converters: 2,
    });
    const totals: number[] = [];
    for (const k of [[0x2a5n], [0x2a5n, 0n], [0x2a5n, 0n, 1n]]) {
      const before = pins.cycle;
      const { cycles, results } = await drive({ k });
      expect(results).toEqual(
        k.map((each) => ({ point: multiplyPoint(fap.curve, each, fap.curve.base) })),
      );
      totals.push(pins.cycle - before - cycles - 2 * (11 + 3) * k.length);
    }
    // The second scalar has a converter of its own, and the third waits for one.
    expect([totals[1] - totals[0], totals[2] - totals[1]]).toEqual([1, 2 * 11 + 10]);
  });

  it('ignores writes and starts during a run, and holds its result', async () => {
    const { pins, drive } = await bench({
      curve: 'toy11',
      digit: 4,
      processors: 2,
      split: 'cyclic',
    });
    const { results } = await drive({ k: [0x2a5n] });
    const waitFor = pins.waitFor.bind(pins);
    pins.waitFor = (port, probe) => {
      for (let word = 0; word < 8 && port === 'done_o'; word++) {
        pins.step({ write_i: 1, start_i: 1, address_i: 56 + word, data_i: 0x155 });
      }
      return waitFor(port, probe);
    };
    expect((await drive({ k: [0x2a5n] })).results).toEqual(results);
    const y = pins.read('data_o');
    for (let cycle = 0; cycle < 50; cycle++) pins.step();
    expect([pins.read('done_o'), pins.read('data_o')]).toEqual([1n, y]);
    expect(results).toMatchObject([{ point: { y } }]);
  });
});

describe('the shared units', () => {
  const window: Choice = {
    curve: 'toy5',
    digit: 2,
    multipliers: 4,
    stages: 3,
    processors: 3,
    split: 'window',
  };

  async function runAndRead(pins, k: bigint) {
    write(pins, 0, WORD.k, k);
    pins.step({ start_i: 1, product_i: 0 });
    await pins.waitFor('done_o');
    return [WORD.x, WORD.y].map((word) => read(pins, 0, word));
  }

  it('change B-163’s base point to the normal coordinates that FIPS 186 prints, and back', async () => {
    const { fap, pins } = await bench({ curve: 'B-163', multipliers: 3 });
    const normal = await convert(pins, SHARED_WORD.toNormal, fap.curve.base.x);
    const printed = BigInt(`0b${[...normal.toString(2).padStart(163, '0')].reverse().join('')}`);
    expect(printed).toBe(0x0311103c17167564ace77ccb09c681f886ba54ee8n);
    expect(await convert(pins, SHARED_WORD.toPolynomial, normal)).toBe(fap.curve.base.x);
  });

  it('keep the precomputed points from one run to the next', async () => {
    const { fap, pins, drive } = await bench(window);
    await drive({ k: [0b10111n] });
    write(pins, SHARED_UNITS, SHARED_WORD.handOut, 0n);
    await pins.waitFor('ready_o');
    const { x, y } = multiplyPoint(fap.curve, 0b10101n, fap.curve.base)!;
    expect(await runAndRead(pins, 0b10101n)).toEqual(
      [x, y].map((c) => fap.basis.fromPolynomial(c)),
    );
  });

  it('can be passed by, for a host that works in normal basis and keeps the points itself', async () => {
    const { fap, pins } = await bench(window);
    const { curve, basis } = fap;
    const inNormalBasis = (k: bigint) => {
      const { x, y } = multiplyPoint(curve, k, curve.base)!;
      return [x, y].map((coordinate) => basis.fromPolynomial(coordinate));
    };
    write(pins, ALL_PROCESSORS, WORD.a, basis.fromPolynomial(curve.a));
    write(pins, ALL_PROCESSORS, WORD.b, basis.fromPolynomial(curve.b));
    for (const processor of indices(3)) {
      const [x, y] = inNormalBasis(1n << BigInt(fap.window * processor));
      write(pins, processor, WORD.x, x);
      write(pins, processor, WORD.y, y);
    }
    expect(await runAndRead(pins, 0b10101n)).toEqual(inNormalBasis(0b10101n));
  });
});

describe('valid keys that reach the exceptional cases', () => {
  const window: Choice = { curve: 'K-163', processors: 2, split: 'window' };

  it('doubles in the last addition for n - 2 on K-163', async () => {
    expect(await routinesFor({ curve: 'K-163' }, curveNamed('K-163').order! - 2n)).toContain(
      'double',
    );
  });

  it('passes through infinity for n - 1 on K-233', async () => {
    const routines = await routinesFor({ curve: 'K-233' }, curveNamed('K-233').order! - 1n);
    expect(routines.filter((name) => name === 'first')).toHaveLength(2);
  });

  it('takes the tangent for equal shares', async () => {
    expect(await routinesFor(window, 0xa275dc7f204e70a08fadd070dedb621d831f2229n)).toContain(
      'tangent',
    );
  });

  it.runIf(FULL)('takes the tangent for equal cyclic shares', async () => {
    const k = 0x42b451ec6975fe7f45755d29776540c90b721006cad3adac9efcde125362801734d619n;
    expect(await routinesFor({ curve: 'K-283', processors: 2, split: 'cyclic' }, k)).toContain(
      'tangent',
    );
  });

  it('ends at infinity for opposite shares', async () => {
    const routines = await routinesFor(window, curveNamed('K-163').order!);
    expect(routines.slice(-2)).toEqual(['compare', 'idle']);
  });

  it('skips an empty share, on either side', async () => {
    expect(await routinesFor(window, 1n)).not.toContain('compare');
    const generic: Choice = { curve: 'B-163', processors: 4, split: 'window' };
    expect(await routinesFor(generic, 1n << 82n)).toContain('take');
  });

  it('rotates in several passes over a long run of zeros', async () => {
    // 2^40 is divisible by τ^40, so its 40 lowest digits are zero.
    const { fap, drive, predict } = await bench({ curve: 'K-163' });
    const k = 1n << 40n;
    expect(await drive({ k: [k] })).toEqual({
      cycles: predict(k),
      results: [{ point: opensslMultiple(fap.curve, k) }],
    });
  });
});

describe('a field product', () => {
  const sample: Choice[] = [
    { curve: 'K-163' },
    { curve: 'toy11', digit: 4, processors: 2, split: 'cyclic' },
  ];
  const digits = [1, 16, 17, 41, 82, 163].map((digit, index) => ({
    curve: 'B-163',
    digit,
    stages: 1 + (index % 3),
  }));

  eachOf(titled([...sample, ...digits]), titled(sample))(
    'takes ⌈m/digit⌉ + stages cycles with %s',
    async (_, choice) => {
      const { fap, drive } = await bench(choice, 'mul');
      const { field } = fap.curve;
      const random = new SeededRandom(6);
      const operands = [0n, 1n, mask(field.bits), ...indices(5).map(() => random.bits(field.bits))];
      for (const [a, b] of operands.flatMap((a) => operands.map((b) => [a, b]))) {
        expect(await drive({ a, b })).toEqual({
          cycles: Math.ceil(field.bits / fap.digit) + fap.stages,
          results: [{ value: field.mul(a, b) }],
        });
      }
    },
  );
});

describe('the cycles at 163 bits', () => {
  const targets: [Choice, number][] = [
    [{ curve: 'B-163' }, 21_645],
    [{ curve: 'B-163', multipliers: 2 }, 12_990],
    [{ curve: 'B-163', multipliers: 3 }, 10_038],
    [{ curve: 'K-163' }, 10_018],
    [{ curve: 'K-163', multipliers: 2 }, 7_441],
    [{ curve: 'K-163', multipliers: 3 }, 6_481],
    [{ curve: 'K-163', processors: 2, split: 'cyclic' }, 5_457],
    [{ curve: 'K-163', processors: 4, split: 'cyclic' }, 3_153],
  ];

  it.each(targets)('stay within the paper’s for %j', async (choice, limit) => {
    const { operation } = await configureCore('fap', choice);
    const { mean } = operation.predictCycles().cycles;
    expect(mean).toBeLessThanOrEqual(limit);
  });

  it.runIf(FULL).each(targets)('do so in simulation too for %j', async (choice, limit) => {
    const { fap, drive, predict } = await bench(choice);
    const random = new SeededRandom(7);
    const counts: number[] = [];
    for (const k of indices(fap.koblitz ? 30 : 2).map(() => random.below(fap.curve.order!))) {
      const { cycles } = await drive({ k: [k] });
      expect(cycles).toBe(predict(k));
      counts.push(cycles);
    }
    expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeLessThanOrEqual(limit);
  });

  it('do not depend on the key on a generic curve', async () => {
    const { fap, drive, operation } = await bench({ curve: 'B-163', multipliers: 3 });
    expect(operation.timing).toBe('constant');
    for (const k of [0n, fap.curve.order! - 1n]) {
      expect((await drive({ k: [k] })).cycles).toBe(operation.predictCycles().cycles.max);
    }
  });
});
