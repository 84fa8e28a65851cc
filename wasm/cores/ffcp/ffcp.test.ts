import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { costFor } from '#design';
import {
  addPoints,
  BINARY_CURVES,
  findCurve,
  mask,
  multiplyPoint,
  SeededRandom,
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
  synthesiseCore,
} from '#testing';
import { LISTING } from './plan/program';
import { scalarMultiplicationShares, systemOf, VARIANTS, type FfcpParameters } from './plan/system';

type Settings = Record<string, string | number | bigint>;

const curveNamed = (name: string) => findCurve(name) as BinaryCurve;
const NO_INPUTS = { a: 0n, b: 0n, k: [], point: { x: 0n, y: 0n }, program: '' };

/** One model without a reset in between, as a real host would use it. */
async function bench(settings: Settings) {
  const { design } = await configureCore('ffcp', settings);
  const pins = await runModule(design.hardware());
  return async (op: string, inputs: object) => {
    const operation = design.operations.find(({ id }) => id === op)!;
    const start = pins.cycle;
    const { cycles, results } = await operation.drive(pins, { ...NO_INPUTS, ...inputs });
    const predicted = operation.predictCycles();
    expect([cycles, pins.cycle - start]).toEqual([
      predicted.cycles.mean,
      predicted.totalCycles.mean,
    ]);
    return { cycles, result: results[0] };
  };
}

async function checkFieldOperations(settings: Settings & { curve: string }) {
  const { field } = curveNamed(settings.curve);
  const run = await bench(settings);
  const element = fc.oneof(fc.bigInt(0n, mask(field.bits)), fc.constant(mask(field.bits)));
  const op = fc.constantFrom('mul', 'add', 'sqr') as fc.Arbitrary<'mul' | 'add' | 'sqr'>;
  await fc.assert(
    fc.asyncProperty(op, element, element, async (id, a, b) => {
      expect((await run(id, { a, b })).result).toEqual({ value: field[id](a, b) });
    }),
    { seed: 1, numRuns: 30 },
  );
  return (await run('mul', { a: 1n, b: 1n })).cycles;
}

describe('field operations', () => {
  const CYCLES = { 3: [4, 7, 11, 17, 25, 35, 47], 4: [4, 7, 11, 16, 23, 32, 43] };
  const all = ([3, 4] as const).flatMap((patterns) =>
    CYCLES[patterns].map((cycles, index) => ({ patterns, segments: index + 2, cycles })),
  );
  eachOf(all, [all[0], all[3], all[13]])(
    '$segments segments and $patterns patterns take $cycles cycles',
    async ({ cycles, ...settings }) => {
      expect(await checkFieldOperations({ curve: 'sect113r1', ...settings })).toBe(cycles);
    },
  );

  const configurations = fc.record({
    curve: fc.constantFrom('toy11', ...(FULL ? BINARY_CURVES.slice(2).map((c) => c.name) : [])),
    segments: fc.integer({ min: 2, max: 8 }),
    stages: fc.integer({ min: 1, max: 4 }),
    patterns: fc.constantFrom(3, 4),
    method: fc.constantFrom('simple', 'binary', 'general', 'hybrid', 'schoolbook'),
  });
  test.each(fc.sample(configurations, { seed: 2, numRuns: FULL ? 14 : 2 }))(
    'are right for %j',
    async (settings) => {
      expect(await checkFieldOperations(settings)).toBeGreaterThan(settings.stages);
    },
  );

  test('a multiplier as wide as the field leaves whole segments empty', async () => {
    expect(await checkFieldOperations({ curve: 'toy5', segments: 4, width: 5, stages: 4 })).toBe(
      14,
    );
  });

  test('extended commands take the 19, 3 and 3 cycles that the paper estimates', async () => {
    const run = await bench({ variant: 'extended', width: 24 });
    const cycles = [];
    for (const op of ['mul', 'add', 'sqr']) cycles.push((await run(op, { a: 5n, b: 3n })).cycles);
    expect(cycles).toEqual([19, 3, 3]);
  });
});

describe.each(VARIANTS)('k·P on the %s variant', (variant) => {
  test('is right for every scalar on toy5, at the point with x = 0 too', async () => {
    const curve = curveNamed('toy5');
    const run = await bench({ curve: 'toy5', variant, stages: 2 });
    const orderTwo = { x: 0n, y: [1, 2, 3, 4].reduce((root) => curve.field.sqr(root), curve.b) };
    const generator = addPoints(curve, curve.base, orderTwo);
    for (let multiple = 1n; multiple < 38n; multiple += FULL ? 1n : 6n) {
      const point = multiplyPoint(curve, multiple, generator)!;
      for (let k = 0n; k < 32n; k++) {
        const { result } = await run('kp', { k: [k], point });
        expect(result).toEqual({ point: multiplyPoint(curve, k, point) });
      }
    }
  });

  eachOf(BINARY_CURVES.slice(2), [curveNamed('sect113r1')])(
    'agrees with OpenSSL on $name, exceptional scalars included',
    async (curve) => {
      const random = new SeededRandom(curve.field.bits);
      const n = curve.order!;
      const r = 1n + random.below(n - 1n);
      const point = opensslMultiple(curve, r);
      // A run without a coprocessor takes up to 11 million cycles, so the large curves get just
      // one scalar for each way that the program can end.
      const few = variant === 'ckm-only' && curve.field.bits > 200;
      const others = few ? [] : [0n, 1n, 2n, n - 2n, n + 1n];
      for (const k of [random.bits(curve.field.bits), n - 1n, n, ...others]) {
        // The cycle limit counts from reset, so each scalar gets a model of its own.
        const run = await bench({ curve: curve.name, variant });
        const { result } = await run('kp', { k: [k], point });
        expect(result).toEqual({ point: opensslMultiple(curve, k * r) });
      }
    },
    1_800_000,
  );

  test('spends its cycles where the schedule says', async () => {
    const { run, configuration } = await runCore('ffcp', { variant, op: 'kp' });
    const last = run.frame(run.totalCycles);
    const counted = (share: string) => last.number(`u_profiler.${share}_q`);
    expect(
      scalarMultiplicationShares(systemOf(configuration.parameters as FfcpParameters, sources)),
    ).toEqual({ arithmetic: counted('arithmetic'), bus: counted('bus'), host: counted('host') });
  });
});

test.each([
  ['basic', 130_200],
  ['extended', 16_380],
])("k·P on the %s variant needs at most the paper's %i cycles", async (variant, published) => {
  const { report } = await runCore('ffcp', { variant, op: 'kp' });
  expect(report.matchesReference).toBe(true);
  expect(report.totalCycles).toBeLessThanOrEqual(published);
});

test.each([8, 13])('a host with only a %i-bit multiplier builds field products', async (width) => {
  const curve = FULL ? 'sect163r2' : 'sect113r1';
  expect(await checkFieldOperations({ curve, variant: 'ckm-only', width })).toBeGreaterThan(100);
});

eachOf(['sect113r1'], [])(
  'on %s more stages never lengthen the delay of a product',
  async (curve) => {
    const delays = [];
    for (const stages of [1, 2, 3, 4])
      delays.push(costFor(await synthesiseCore('ffcp', { curve, stages }), 'mul').delayNs);
    expect(delays).toEqual(delays.toSorted((a, b) => b - a));
  },
  600_000,
);

test.each([
  [{ segments: 1 }, /segments must be a whole number from 2 to 8/],
  [{ curve: 'toy5', segments: 6 }, /5-bit field cannot be cut into 6 segments/],
  [{ width: 22 }, /width must be a whole number from 23 to 113/],
  [{ variant: 'ckm-only', width: 33 }, /width must be a whole number from 8 to 32/],
  [{ patterns: 5 }, /patterns must be one of 3, 4/],
  [{ curve: 'B-571', segments: 2, threshold: 1 }, /too large to build.*at least 2/],
])('refuses %j', async (settings, message) => {
  await expect(configureCore('ffcp', settings)).rejects.toThrow(message);
});

describe("the host's listing", () => {
  const edited = (from: string, to: string) => {
    expect(sources[LISTING]).toContain(from);
    return { ...sources, [LISTING]: sources[LISTING].replace(from, to) };
  };

  test('may carry a temporary from one section to the next', async () => {
    const rtl = edited('X2 = x ', 'w = x + b\nX2 = x ');
    rtl[LISTING] = rtl[LISTING].replace('t = t * b', 'v = w + x\nt = t * v');
    const { report } = await runCore('ffcp', { curve: 'toy11', op: 'kp' }, rtl);
    expect(report.matchesReference).toBe(true);
  });

  test.each([
    ['t = X1 * Z2 + u', /kp\.ucode:\d+: .*one operation at a time/],
    ['t = X1 * q', /Unknown name "q"/],
    ['x = X1 * Z2', /input x cannot be assigned/],
    ['t = inverse(t)', /name of its own/],
  ])('refuses %s', async (line, message) => {
    const build = async () =>
      (await configureCore('ffcp', {}, edited('t = X1 * Z2', line))).design.hardware().generate();
    await expect(build()).rejects.toThrow(message);
  });
});
