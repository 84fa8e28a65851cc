import type { Contract, Meaning, Trial } from '#design';
import { afterCycles, idle, range } from '#lib/contracts';
import { mask } from '#math';
import type { Architecture } from './parameters';

function rotated(value: bigint, places: number, bits: number): bigint {
  const by = BigInt(places % bits);
  return ((value << by) | (value >> (BigInt(bits) - by))) & mask(bits);
}

/** The reference works in polynomial basis, and knows nothing of the F-blocks' table. */
function multiplier({ basis, curve, bits, steps, stages }: Architecture): Contract {
  const expected = (a: bigint, b: bigint): bigint =>
    basis.fromPolynomial(curve.field.mul(basis.toPolynomial(a), basis.toPolynomial(b)));
  const firstRow = range(0, bits - 1).map((j) => expected(1n, 1n << BigInt(j)));
  const meaning: Meaning = {
    bits: [bits, bits],
    expected,
    // Squaring both factors squares the product.
    basisProduct: (i, j) => rotated(firstRow[(j - i + bits) % bits], i, bits),
  };
  const trials = [false, true].map((isCrowded): Trial => ({
    meaning,
    drive(pins, x_i, y_i) {
      for (let cycle = isCrowded ? -steps : 0; cycle < steps + stages; cycle++)
        pins.step(
          cycle === 0
            ? { start_i: 1, x_i, y_i }
            : { start_i: Number(isCrowded && cycle % steps === 0) },
        );
      return pins.read('product_o');
    },
  }));
  const statement = `product_o is a·b in the normal basis of GF(2^${bits}), ${afterCycles(steps + stages)}, alone or between two other products.`;
  return {
    module: 'massey_omura',
    operandPorts: ['x_i', 'y_i'],
    claim: () => ({ statement, trials }),
  };
}

function squarer({ bits }: Architecture): Contract {
  return {
    module: 'normal_squarer',
    operandPorts: ['value_i'],
    claim: ({ CountBits, Cut }) => ({
      statement: `power_o is a^(2^count) in that basis, ${afterCycles(Cut)}, for each count below ${2 ** CountBits}.`,
      trials: range(0, 2 ** CountBits - 1).map((count_i) => ({
        meaning: { bits: [bits], expected: (a) => rotated(a, count_i, bits) },
        drive(pins, value_i) {
          if (Cut) pins.step({ value_i, count_i });
          return pins.read('power_o', Cut ? {} : { value_i, count_i });
        },
      })),
    }),
  };
}

function converter({ basis, bits }: Architecture): Contract {
  const trials = [0, 1].map((to_normal_i): Trial => ({
    meaning: {
      bits: [bits],
      expected: (a) => (to_normal_i ? basis.fromPolynomial(a) : basis.toPolynomial(a)),
    },
    drive(pins, value_i) {
      pins.step({ start_i: 1, to_normal_i, value_i });
      idle(pins, bits);
      return pins.read('result_o');
    },
  }));
  const statement = `result_o is a in the other basis, either way, ${afterCycles(bits + 1)}.`;
  return {
    module: 'basis_converter',
    operandPorts: ['value_i'],
    claim: () => ({ statement, trials }),
  };
}

export const contractsOf = (fap: Architecture): Contract[] => [
  multiplier(fap),
  squarer(fap),
  converter(fap),
];
