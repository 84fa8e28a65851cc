import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { mask, SeededRandom } from '#math';
import type { Pins } from '#sim';
import { eachOf, FULL, runModule } from '#testing';
import { hardwareOf } from './hardware';
import {
  fromBus,
  integerOf,
  magnitude,
  sliceOf,
  toBus,
  type SignedDigits,
} from './instruments/digits';
import { shapeOf, type Shape } from './plan/shape';
import { termsOf } from './plan/terms';

/** Every unit on its own, so that it can be given operands which the binary ports cannot. */
const BENCH = `
module rsd_units #(parameter int Bits = 256, parameter int Block = 32) (
  input  logic clk_i, rst_ni, add_i, multiply_i, reduce_i, divide_i, convert_i, subtract_i,
  input  logic [2*Bits-1:0] a_i, b_i,
  input  logic [4*Bits+1:0] wide_i,
  output logic [2*Bits+1:0] two_layer_o, compact_o,
  output logic [2*Bits-1:0] sum_o, reduced_o, quotient_o,
  output logic [4*Bits+1:0] product_o,
  output logic [Bits-1:0] binary_o,
  output logic added_o, multiplied_o, reduction_done_o, divided_o, converted_o, zero_divisor_o
);
  rsd_adder #(Bits) u_two_layer (.a_i, .b_i, .sum_o(two_layer_o));
  rsd_compact_adder #(Bits) u_compact (.a_i, .b_i, .carry_i(wide_i[1:0]), .sum_o(compact_o));
  rsd_modular_adder #(Bits) u_adder (.*, .start_i(add_i), .ready_o(added_o));
  rsd_multiplier #(Bits, Block) u_multiplier (
    .*, .start_i(multiply_i), .x_i(a_i), .y_i(b_i), .done_o(multiplied_o));
  rsd_reduction #(Bits) u_reduction (
    .*, .start_i(reduce_i), .product_i(wide_i), .result_o(reduced_o), .done_o(reduction_done_o));
  rsd_divider #(Bits) u_divider (.*, .start_i(divide_i), .x_i(a_i), .y_i(b_i), .ready_o(divided_o));
  rsd_converter #(Bits) u_converter (.*, .start_i(convert_i), .digits_i(a_i), .valid_o(converted_o));
endmodule`;

const RUNS = { seed: 7, numRuns: FULL ? 5000 : 300 };
const DESIGNS = ['P-192', 'P-224', 'P-256'].flatMap((curve) =>
  [16, 32, 64].map((block) => [curve, block]),
);
const SAMPLE = [
  ['P-192', 64],
  ['P-224', 16],
  ['P-256', 32],
];

function plain(value: bigint, length: number): SignedDigits {
  return { plus: value > 0n ? value : 0n, minus: value < 0n ? -value : 0n, length };
}

function withoutElevens(plus: bigint, minus: bigint, length: number): SignedDigits {
  return { plus: plus & ~minus, minus: minus & ~plus, length };
}

/** Random digits; long runs of one digit; and the values at the edges, in plain and longer forms. */
function numbers(length: number, p: bigint): fc.Arbitrary<SignedDigits> {
  const all = mask(length);
  const uniform = fc.integer().map((seed) => new SeededRandom(seed).bits(length));
  const place = fc.nat(length);
  const run = fc.tuple(place, place).map(([from, to]) => mask(from) ^ mask(to));
  const side = fc.oneof(uniform, run, fc.constantFrom(0n, all));
  const edges = [0n, 1n, 2n, p - 1n, p, p + 1n, (p + 1n) / 2n, all - 1n, all, all / 2n + 1n];
  const edge = fc.constantFrom(...edges.flatMap((value) => [value, -value]));
  return fc.oneof(
    fc.tuple(uniform, uniform).map(([plus, minus]) => withoutElevens(plus, minus, length)),
    fc.tuple(side, side).map(([plus, minus]) => withoutElevens(plus, minus, length)),
    fc.tuple(edge, side).map(([value, padding]) => {
      const { plus, minus } = plain(value, length);
      const room = padding % (all - magnitude(value) + 1n);
      return withoutElevens(plus + room, minus + room, length);
    }),
  );
}

class Units {
  /** Of the latest operation. */
  cycles = 0;

  constructor(
    readonly pins: Pins,
    readonly shape: Shape,
  ) {}

  async run(strobe: string, done: string, operands: Record<string, SignedDigits>) {
    const start = this.pins.cycle;
    for (const [port, digits] of Object.entries(operands)) this.pins.set({ [port]: toBus(digits) });
    this.pins.step({ [strobe]: 1 });
    await this.pins.waitFor(done);
    this.cycles = this.pins.cycle - start;
  }

  output(port: string, length = this.shape.bits) {
    const digits = fromBus(this.pins.read(port), length);
    expect(digits.plus & digits.minus, `${port} has no digit coded 11`).toBe(0n);
    return digits;
  }

  async add(a: SignedDigits, b: SignedDigits, subtract = false) {
    this.pins.set({ subtract_i: Number(subtract) });
    await this.run('add_i', 'added_o', { a_i: a, b_i: b });
    return this.output('sum_o');
  }

  async multiply(a: SignedDigits, b: SignedDigits) {
    await this.run('multiply_i', 'multiplied_o', { a_i: a, b_i: b });
    return this.output('product_o', 2 * this.shape.bits + 1);
  }

  async reduce(wide: SignedDigits) {
    await this.run('reduce_i', 'reduction_done_o', { wide_i: wide });
    return this.output('reduced_o');
  }

  async divide(a: SignedDigits, b: SignedDigits) {
    await this.run('divide_i', 'divided_o', { a_i: a, b_i: b });
    return this.pins.read('zero_divisor_o') ? null : this.output('quotient_o');
  }

  async convert(a: SignedDigits) {
    await this.run('convert_i', 'converted_o', { a_i: a });
    return this.pins.read('binary_o');
  }
}

eachOf(
  DESIGNS,
  SAMPLE,
  describe,
)('the units for %s with %i-digit blocks', (curve, block) => {
  const shape = shapeOf({ curve, block });
  const { bits } = shape;
  const { field } = shape.curve;
  const p = field.modulus;
  const number = numbers(bits, p);
  const residue = (digits: SignedDigits) => field.reduce(integerOf(digits));
  let units: Units;

  beforeAll(async () => {
    const pins = await runModule({
      ...hardwareOf(shape),
      top: 'rsd_units',
      generate: () => ({ 'rsd_units.sv': BENCH }),
      strobes: ['add_i', 'multiply_i', 'reduce_i', 'divide_i', 'convert_i'],
    });
    units = new Units(pins, shape);
  });

  test('both adders are exact, and the compact one accepts zeros coded 11', () => {
    const property = fc.property(number, number, fc.nat(3), (a, b, carry) => {
      const total = integerOf(a) + integerOf(b);
      units.pins.set({ a_i: toBus(a), b_i: toBus(b) });
      expect(integerOf(units.output('two_layer_o', bits + 1))).toBe(total);

      const zeros = mask(bits) & ~(a.plus | a.minus);
      units.pins.set({ a_i: toBus(a) | (zeros << BigInt(bits)) | zeros, wide_i: carry });
      const compact = fromBus(units.pins.read('compact_o'), bits + 1);
      expect(integerOf(compact)).toBe(total + integerOf(fromBus(BigInt(carry), 1)));
    });
    fc.assert(property, RUNS);
  });

  test('a modular sum or difference takes 1, 2 or 3 cycles', async () => {
    const seen = new Set<number>();
    const property = fc.asyncProperty(number, number, fc.boolean(), async (a, b, subtract) => {
      const expected = field[subtract ? 'sub' : 'add'](integerOf(a), integerOf(b));
      expect(residue(await units.add(a, b, subtract))).toBe(expected);
      seen.add(units.cycles);
    });
    await fc.assert(property, { ...RUNS, numRuns: 5 * RUNS.numRuns });
    expect([...seen].sort()).toEqual([1, 2, 3]);
  });

  test('the sum that the printed algorithm corrects the wrong way is right', async () => {
    const lowest = plain(1n - p, bits);
    expect(residue(await units.add(lowest, lowest))).toBe(2n);
  });

  test('a product is exact, and its time is fixed', async () => {
    const property = fc.asyncProperty(number, number, async (a, b) => {
      expect(integerOf(await units.multiply(a, b))).toBe(integerOf(a) * integerOf(b));
      expect(units.cycles).toBe(shape.pairs ** 2 + shape.stages);
    });
    await fc.assert(property, RUNS);
  });

  test('the reduction takes any product, with its extra digit', async () => {
    const property = fc.asyncProperty(numbers(2 * bits + 1, p), async (wide) => {
      expect(residue(await units.reduce(wide))).toBe(residue(wide));
      expect(units.cycles).toBeLessThanOrEqual(3 * termsOf(bits).length);
    });
    await fc.assert(property, RUNS);
  });

  test('the terms are wired as the views name them', () => {
    const { pins } = units;
    const random = new SeededRandom(3).bits(2 * bits);
    const wide = plain(random + (1n << BigInt(2 * bits)), 2 * bits + 1);
    const multiples: Record<string, bigint> = { '.': 0n, E: 1n, '2E': 2n, '−E': -1n, '−2E': -2n };
    const wordOf = (digits: SignedDigits, index: number) =>
      integerOf(sliceOf(digits, 32 * index, 32));
    pins.set({ wide_i: toBus(wide) });
    termsOf(bits).forEach(({ label, words }, index) => {
      while (pins.read('u_reduction.index_q') !== BigInt(index)) pins.step();
      const term = fromBus(pins.read('u_reduction.term'), bits);
      expect(words.map((_, place) => wordOf(term, words.length - 1 - place))).toEqual(
        words.map((word) => multiples[word] ?? wordOf(wide, Number(word))),
      );
      expect(pins.read('u_reduction.subtract')).toBe(label.startsWith('−') ? 1n : 0n);
      if (index === 0) pins.step({ reduce_i: 1 });
    });
    return pins.waitFor('reduction_done_o');
  });

  test('a quotient is right, and a divisor of 0, p or −p is flagged', async () => {
    const property = fc.asyncProperty(number, number, async (a, b) => {
      const quotient = await units.divide(a, b);
      const expected = residue(b) === 0n ? null : field.div(integerOf(a), integerOf(b));
      expect(quotient && residue(quotient)).toBe(expected);
      expect(units.cycles).toBeLessThanOrEqual(2 * bits + 1);
    });
    const zeros = [0n, p, -p].map(
      (zero) => [plain(1n, bits), plain(zero, bits)] as [SignedDigits, SignedDigits],
    );
    await fc.assert(property, { ...RUNS, examples: zeros });
  });

  test('the converter reduces fully', async () => {
    const property = fc.asyncProperty(number, async (a) => {
      expect(await units.convert(a)).toBe(residue(a));
    });
    await fc.assert(property, RUNS);
  });

  test('chains of operations stay right without ever leaving signed digits', async () => {
    const link = fc.tuple(fc.constantFrom('add', 'sub', 'mul', 'div'), fc.nat(), fc.nat());
    const chain = fc.array(link, { minLength: 10, maxLength: 20 });
    const property = fc.asyncProperty(number, number, chain, async (first, second, links) => {
      const values = [first, second];
      for (const [op, left, right] of links) {
        const [a, b] = [left, right].map((pick) => values[values.length - 1 - (pick % 2)]);
        if (op === 'div' && residue(b) === 0n) continue;
        const result = await {
          add: () => units.add(a, b),
          sub: () => units.add(a, b, true),
          mul: async () => units.reduce(await units.multiply(a, b)),
          div: () => units.divide(a, b),
        }[op]();
        expect(await units.convert(result!)).toBe(field[op](residue(a), residue(b)));
        values.push(result!);
      }
    });
    await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 10 });
  });
});
