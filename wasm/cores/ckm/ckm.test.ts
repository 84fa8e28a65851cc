import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { KaratsubaNode } from '#design';
import { gateCount, METHODS, type Method } from '#lib';
import { carrylessProduct, mask } from '#math';
import { configureCore, eachOf, FULL, runCore, runModule, synthesiseCore } from '#testing';

const NO_INPUTS = { k: [], point: { x: 0n, y: 0n }, program: '' };

function gates(method: Method, width: number, threshold = 1): number {
  const { and, xor } = gateCount({ width, method, threshold });
  return and + xor;
}

const SIMPLE_GATES = { 2: 7, 4: 33, 8: 127, 16: 441, 32: 1447, 64: 4593 };
const GENERAL_GATES = { 4: 37, 8: 169, 16: 721, 29: 2437, 32: 2977 };
const PUBLISHED = [
  ...Object.entries(SIMPLE_GATES).map(([width, count]) => ['simple', Number(width), count]),
  ...Object.entries(GENERAL_GATES).map(([width, count]) => ['general', Number(width), count]),
] as [Method, number, number][];

test.each(PUBLISHED)(
  '%s Karatsuba at %i bits is predicted to have %i gates',
  (method, width, count) => {
    expect(gates(method, width)).toBe(count);
  },
);

eachOf(PUBLISHED, [PUBLISHED[2], PUBLISHED[7]])(
  'Yosys finds the published gates in %s Karatsuba at %i bits',
  async (method, width, count) => {
    const { multiplier } = await synthesiseCore('ckm', { method, width });
    expect(multiplier!.and + multiplier!.xor).toBe(count);
  },
  300_000,
);

test('the 32-bit multiplier takes the 17 cycles of the paper, transfers included', async () => {
  const { report } = await runCore('ckm');
  expect(report).toMatchObject({ cycles: 1, totalCycles: 17, matchesReference: true });
});

const CONFIGURATIONS = [
  { width: 1, method: 'simple', threshold: 1, stages: 6 },
  { width: 17, method: 'binary', threshold: 7, stages: 6 },
  { width: 29, method: 'hybrid', threshold: 14, stages: 5 },
  { width: 67, method: 'schoolbook', threshold: 1, stages: 4 },
  ...fc.sample(
    fc.record({
      width: fc.integer({ min: 1, max: FULL ? 300 : 24 }),
      method: fc.constantFrom(...METHODS),
      threshold: fc.integer({ min: FULL ? 6 : 1, max: FULL ? 40 : 9 }),
      stages: fc.integer({ min: 1, max: 6 }),
    }),
    { seed: 1, numRuns: FULL ? 20 : 3 },
  ),
];

test.each(CONFIGURATIONS)('multiplies in as many cycles as it has stages: %j', async (settings) => {
  const { design } = await configureCore('ckm', settings);
  const pins = await runModule(design.hardware());
  const ones = mask(settings.width);
  const operand = fc.oneof(fc.bigInt(0n, ones), fc.constant(ones));
  await fc.assert(
    fc.asyncProperty(operand, operand, async (a, b) => {
      expect(await design.operations[0].drive(pins, { ...NO_INPUTS, a, b })).toEqual({
        cycles: settings.stages,
        results: [{ value: carrylessProduct(a, b) }],
      });
    }),
    { seed: 2, numRuns: 25 },
  );
});

test('every node of the tree multiplies its operands, with equal latency on all branches', async () => {
  const { run, configuration } = await runCore('ckm', CONFIGURATIONS[1]);
  const tree = configuration.design.instruments('mul', configuration.inputs).karatsubaTree!;
  const frame = run.frame(run.totalCycles);
  const latencies = (node: KaratsubaNode): number[] => {
    const { a, b, product } = node.signals!;
    expect(frame.value(product)).toBe(carrylessProduct(frame.value(a), frame.value(b)));
    const own = node.registers.operands + node.registers.inside + node.registers.product;
    return node.kind === 'split'
      ? node
          .children()
          .flatMap(latencies)
          .map((n) => n + own)
      : [own];
  };
  expect(new Set(latencies(tree.root))).toEqual(new Set([tree.stages - 1 - tree.outputRegisters]));
});

eachOf([32, 163], [])(
  'at %i bits more stages never lengthen the delay',
  async (width) => {
    const delays = [];
    for (let stages = 1; stages <= 6; stages++) {
      delays.push((await synthesiseCore('ckm', { width, stages })).delayNs);
    }
    expect(delays).toEqual(delays.toSorted((a, b) => b - a));
    if (width === 163) expect(delays[2]).toBeLessThanOrEqual(0.6 * delays[0]);
  },
  900_000,
);

test.each([
  [{ width: 64 }, 1],
  [{ width: 65 }, 21],
  [{ width: 8, method: 'hybrid' }, 28],
])('the threshold of %j defaults to %i', async (settings, threshold) => {
  expect((await configureCore('ckm', settings)).parameters.threshold).toBe(threshold);
});

test.each([
  [{ width: 572 }, /width must be a whole number from 1 to 571/],
  [{ width: 571, threshold: 1 }, /too large to build.*the limit is 6561/],
  [{ width: 4, a: '1f' }, /4/],
])('refuses %j', async (settings, message) => {
  await expect(configureCore('ckm', settings)).rejects.toThrow(message);
});
