/** The reduction and the squarers of rtl/lib as parts of a core. */
import { memoise } from '#base';
import { BinaryField, toExponents } from '#math';
import { lutCount, lutDelay, sum } from './delays';

export function fieldParameters(field: BinaryField): { M: number; Poly: bigint } {
  return { M: field.bits, Poly: field.modulus };
}

export interface LogicCost {
  readonly luts: number;
  readonly delayNs: number;
}

/** For each output, the inputs of a linear map that sends input bit i to x^(stride·i). */
const linearMap = memoise((exponents: readonly number[], inputs: number, stride: number) => {
  const field = new BinaryField(exponents);
  const terms = Array.from({ length: field.bits }, (): number[] => []);
  let image = 1n;
  for (let input = 0; input < inputs; input++) {
    for (const output of toExponents(image)) terms[output].push(input);
    image = field.reduce(image << BigInt(stride));
  }
  return terms;
});

/** Its cost, each output on its own. */
const linearMapCost = memoise(
  (exponents: readonly number[], inputs: number, stride: number): LogicCost => {
    const fanIn = linearMap(exponents, inputs, stride).map((terms) => terms.length);
    return { luts: sum(fanIn.map(lutCount)), delayNs: lutDelay(Math.max(...fanIn)) };
  },
);

/** When each bit leaves a chain of links. The slowest output of one rarely feeds that of the next. */
const chainArrivals = memoise(
  (exponents: readonly number[], length: number, times: number): number[] => {
    if (length === 0) return new Array<number>(exponents[0]).fill(0);
    const before = chainArrivals(exponents, length - 1, times);
    return linearMap(exponents, exponents[0], 2 ** times).map(
      (terms) => Math.max(...terms.map((input) => before[input])) + lutDelay(terms.length),
    );
  },
);

export function reductionCost(field: BinaryField, width = 2 * field.bits - 1): LogicCost {
  return linearMapCost(field.exponents, width, 1);
}

/** field_square: a squarer, or with `times` = 2 a quad. */
export function squarerCost(field: BinaryField, times = 1): LogicCost {
  const merged = linearMapCost(field.exponents, field.bits, 2 ** times);
  const single = linearMapCost(field.exponents, field.bits, 2);
  return {
    luts: Math.min(merged.luts, times * single.luts),
    delayNs: Math.min(merged.delayNs, times * single.delayNs),
  };
}

/** The chain of square_cascade, without the multiplexer of its taps. */
export function cascadeDelay(field: BinaryField, length: number, times = 1): number {
  return Math.max(...chainArrivals(field.exponents, length, times));
}
