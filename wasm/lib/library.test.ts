import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BinaryField, mask } from '#math';
import { eachOf, lintOfHardware, runModule } from '#testing';
import { fieldParameters } from './field-logic';
import { fieldMultiplier, type FieldMultiplierOptions } from './field-multiplier';
import { RECURSION_MODULES } from './polynomial-multiplier';

const BENCH = `module bench #(parameter int M = 5, parameter logic [M:0] Poly = 6'b100101) (
  input logic clk_i, rst_ni, start_i, input logic [M-1:0] a_i, b_i, input logic [1:0] count_i,
  output logic [M-1:0] product_o, square_o, power_o
);
  field_multiplier #(.M(M), .Poly(Poly)) u_multiplier (.*);
  field_square #(.M(M), .Poly(Poly)) u_square (.*);
  square_cascade #(.M(M), .Poly(Poly), .Length(3), .Times(2)) u_cascade (.*);
endmodule
`;

type Case = Omit<FieldMultiplierOptions, 'field'> & { exponents: number[] };

// Middle terms close to the top are the hard ones: the reduction has to fold many times.
const CASES: Case[] = [
  { exponents: [7, 6, 0], segments: 1, stages: 6, method: 'binary', threshold: 2 },
  { exponents: [41, 40, 39, 38, 0], segments: 1, stages: 4, method: 'hybrid', threshold: 20 },
  { exponents: [17, 14, 0], segments: 3, stages: 3, method: 'simple', threshold: 1 },
  { exponents: [239, 158, 0], segments: 2, stages: 1, method: 'schoolbook', threshold: 1 },
];
const RANDOM_CASES = fc.sample(
  fc.record({
    exponents: fc.constantFrom([8, 4, 3, 1, 0], [15, 14, 0], [65, 47, 0], [131, 8, 3, 2, 0]),
    segments: fc.integer({ min: 1, max: 8 }),
    stages: fc.integer({ min: 1, max: 6 }),
    method: fc.constantFrom('simple', 'binary', 'general', 'hybrid', 'schoolbook'),
    threshold: fc.integer({ min: 3, max: 30 }),
  }) as fc.Arbitrary<Case>,
  { seed: 1, numRuns: 16 },
);

eachOf(
  RANDOM_CASES,
  CASES,
  describe,
)('field $exponents, $segments segments, $stages stages, $method', (given) => {
  const field = new BinaryField(given.exponents);
  const multiplier = fieldMultiplier({ ...given, field, before: 1 });
  const hardware = {
    top: 'bench',
    opaque: RECURSION_MODULES,
    generate: () => ({ ...multiplier.generate(), 'bench.sv': BENCH }),
    parameters: fieldParameters(field),
    strobes: ['start_i'],
  };
  const element = fc.oneof(fc.bigInt(0n, mask(field.bits)), fc.constant(mask(field.bits)));

  test('is lint clean', async () => {
    expect(await lintOfHardware(hardware)).not.toContain('%Warning');
  });

  test('multiplies back to back at its issue rate, each product on time', async () => {
    const pins = await runModule(hardware);
    const { latency, interval } = multiplier;
    const pairs = fc.sample(fc.tuple(element, element), { seed: 2, numRuns: 40 });
    const products: bigint[] = [];
    for (let cycle = 0; products.length < pairs.length; cycle++) {
      const pair = pairs[cycle / interval];
      pins.set({ a_i: pair?.[0] ?? 1n, b_i: pair?.[1] ?? 1n });
      if (cycle === products.length * interval + latency - 1) products.push(pins.read('product_o'));
      pins.step({ start_i: pair ? 1 : 0 });
    }
    expect(products).toEqual(pairs.map(([a, b]) => field.mul(a, b)));
  });

  test('squares, and raises to the power that the cascade is asked for', async () => {
    const pins = await runModule(hardware);
    const raise = (a: bigint, times: number): bigint =>
      times === 0 ? a : raise(field.sqr(a), times - 1);
    fc.assert(
      fc.property(element, fc.integer({ min: 1, max: 3 }), (a, count) => {
        pins.set({ a_i: a, count_i: count });
        expect(pins.read('square_o')).toBe(field.sqr(a));
        expect(pins.read('power_o')).toBe(raise(a, 2 * count));
      }),
      { seed: 3 },
    );
  });
});
