/** The reduction and the squarers of rtl/lib as parts of a core. */
import { BinaryField } from '../../math/field';
import { toExponents } from '../../math/polynomial';
import { lutCount, lutDelay, sum } from './delays';
import { memoise } from './memo';

export const REDUCTION_FILE = 'lib/field_reduce.sv';
export const SQUARER_FILE = 'lib/field_square.sv';
export const SQUARER_FILES = [REDUCTION_FILE, SQUARER_FILE, 'lib/square_cascade.sv'];

export function fieldParameters(field: BinaryField): { M: number; Poly: bigint } {
  return { M: field.bits, Poly: field.modulus };
}

export interface LogicCost {
  readonly luts: number;
  readonly delayNs: number;
}

/** The cost of a linear map that sends input bit i to x^(stride·i), each output on its own. */
const linearMapCost = memoise(
  (exponents: readonly number[], inputs: number, stride: number): LogicCost => {
    const field = new BinaryField(exponents);
    const fanIn = new Array<number>(field.bits).fill(0);
    let image = 1n;
    for (let input = 0; input < inputs; input++) {
      for (const output of toExponents(image)) fanIn[output]++;
      image = field.reduce(image << BigInt(stride));
    }
    return { luts: sum(fanIn.map(lutCount)), delayNs: lutDelay(Math.max(...fanIn)) };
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

/** square_cascade: its chain, and the multiplexer of its taps. */
export function cascadeCost(field: BinaryField, length: number, times = 1): LogicCost {
  const link = squarerCost(field, times);
  return {
    luts: length * link.luts + field.bits * lutCount(2 * length),
    delayNs: length * link.delayNs + lutDelay(2 * length),
  };
}
