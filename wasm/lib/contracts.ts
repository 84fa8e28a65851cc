/** What the arithmetic modules of rtl/lib promise. */
import type { Contract, Meaning, SymbolicPins, SymbolicValues, Trial } from '#design';
import { carrylessProduct, type BinaryField } from '#math';
import type { FieldMultiplier } from './field-multiplier';

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export function fieldWords({ exponents }: BinaryField): string {
  const terms = exponents.map((power) => (power > 1 ? `x^${power}` : ['1', 'x'][power]));
  return `modulo ${terms.join(' + ')}`;
}

export function afterCycles(cycles: number): string {
  return cycles === 0
    ? 'in the same cycle'
    : `${cycles} ${cycles === 1 ? 'cycle' : 'cycles'} later`;
}

export function idle(pins: SymbolicPins, cycles: number, values?: SymbolicValues): void {
  for (let cycle = 0; cycle < cycles; cycle++) pins.step(values);
}

export function productMeaning(field: BinaryField): Meaning {
  const monomials = range(0, 2 * field.bits - 2).map((power) => field.reduce(1n << BigInt(power)));
  return {
    bits: [field.bits, field.bits],
    expected: (a, b) => field.mul(a, b),
    basisProduct: (i, j) => monomials[i + j],
  };
}

export function powerMeaning(field: BinaryField, squarings: number): Meaning {
  return {
    bits: [field.bits],
    expected: (a) => range(1, squarings).reduce((power) => field.sqr(power), a),
  };
}

interface ProductTiming extends Pick<FieldMultiplier, 'latency' | 'interval'> {
  /** The cycles for which the core keeps the operands on the ports. */
  readonly held: number;
}

/** A product on its own, and one that follows another and is followed by a third as closely as may be. */
function productTrials(field: BinaryField, { latency, interval, held }: ProductTiming): Trial[] {
  const meaning = productMeaning(field);
  const spacing = Math.max(interval, held);
  return [false, true].map((isCrowded) => ({
    meaning,
    drive(pins, a_i, b_i) {
      const valuesIn = (cycle: number): SymbolicValues => ({
        start_i: Number(cycle === 0 || (isCrowded && cycle % spacing === 0)),
        ...(cycle >= 0 && cycle < held && { a_i, b_i }),
      });
      for (let cycle = isCrowded ? -spacing : 0; cycle < latency - 1; cycle++)
        pins.step(valuesIn(cycle));
      return pins.read('product_o', valuesIn(latency - 1));
    },
  }));
}

export function multiplierContract(
  module: string,
  field: BinaryField,
  timing: ProductTiming,
): Contract {
  return {
    module,
    operandPorts: ['a_i', 'b_i'],
    claim: () => ({
      statement: `product_o is a·b ${fieldWords(field)}, ${afterCycles(timing.latency - 1)}, alone or between two other products.`,
      trials: productTrials(field, timing),
    }),
  };
}

export function polynomialContract(width: number, stages: number): Contract {
  const meaning: Meaning = {
    bits: [width, width],
    expected: carrylessProduct,
    basisProduct: (i, j) => 1n << BigInt(i + j),
  };
  const drive: Trial['drive'] = (pins, a_i, b_i) => {
    if (stages === 1) return pins.read('product_o', { a_i, b_i });
    pins.step({ a_i, b_i });
    idle(pins, stages - 2);
    return pins.read('product_o');
  };
  return {
    module: 'polynomial_multiplier',
    operandPorts: ['a_i', 'b_i'],
    claim: () => ({
      statement: `product_o is a·b for polynomials of ${width} bits, not reduced, ${afterCycles(stages - 1)}.`,
      trials: [{ meaning, drive }],
    }),
  };
}

export function squarerContract(field: BinaryField): Contract {
  return {
    module: 'field_square',
    operandPorts: ['a_i'],
    // A listing need not square anything.
    isOptional: true,
    claim: ({ Times }) => ({
      statement: `square_o is a^${2 ** Times} ${fieldWords(field)}.`,
      trials: [
        {
          meaning: powerMeaning(field, Times),
          drive: (pins, a_i) => pins.read('square_o', { a_i }),
        },
      ],
    }),
  };
}

export function cascadeContract(field: BinaryField): Contract {
  return {
    module: 'square_cascade',
    operandPorts: ['a_i'],
    claim: ({ Length, Times }) => ({
      statement: `power_o is a^(${2 ** Times}^count) ${fieldWords(field)}, for each count from 1 to ${Length}.`,
      trials: range(1, Length).map((count_i) => ({
        meaning: powerMeaning(field, Times * count_i),
        drive: (pins, a_i) => pins.read('power_o', { a_i, count_i }),
      })),
    }),
  };
}
