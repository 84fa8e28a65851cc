/**
 * Gaussian normal bases of GF(2^m). Bit i of an element is the coefficient of β^(2^i), so squaring
 * rotates towards the top bit and 1 is all ones. FIPS 186 prints the bits in the opposite order.
 */
import { memoise } from '#base';
import type { BinaryField } from './field';
import { toExponents } from './polynomial';

interface BasisDefinition {
  /** The even type T: Tm + 1 is prime, and each row of the product matrix has at most T ones. */
  readonly type: number;
  /** β in polynomial basis. For the NIST fields it is the conjugate that FIPS 186 uses. */
  readonly generator: bigint;
}

/** By the exponents of the field polynomial. */
const DEFINITIONS: Readonly<Record<string, BasisDefinition>> = {
  '5,2,0': { type: 2, generator: 0x3n },
  '11,2,0': { type: 2, generator: 0x2aan },
  '163,7,6,3,0': { type: 4, generator: 0x715169c109c612e390d347c748342bcd3b02a0befn },
  '233,74,0': {
    type: 2,
    generator: 0x1499e398ac5d79e368559b35ca49bb7305da6c0390bcf9e2300253203c9n,
  },
  '283,12,7,5,0': {
    type: 6,
    generator: 0x31e0ed791c3282dc5624a720818049d053e8c7ab8663792bc1d792eba9867fc7b317a99n,
  },
  '409,87,0': {
    type: 4,
    generator:
      0xdfa06be206aa97b7a41fffb9b0c55f8f048062fbe8381b4248adf92912ccc8e3f91a24e1cfb3950532b988971c23042e85708dn,
  },
  '571,10,5,2,0': {
    type: 10,
    generator:
      0x452186bbf5840a0bcf8c9f02a54efa04e813b43c3d4149606c4d27b487bf107393c8907f79d9778beb35ee87467d3288274caebda6ce05aeb4ca5cf3c3044bd4372232f2c1a27c4n,
  },
};

function sumOfColumns(columns: readonly bigint[], selection: bigint): bigint {
  return toExponents(selection).reduce((sum, index) => sum ^ columns[index], 0n);
}

/** Gauss-Jordan elimination on the columns of a regular matrix over GF(2). */
function invertColumns(columns: readonly bigint[]): bigint[] {
  const size = BigInt(columns.length);
  const pairs = columns.map((column, index) => column | (1n << (size + BigInt(index))));
  for (let row = 0; row < pairs.length; row++) {
    const bit = 1n << BigInt(row);
    const pivot = pairs.findIndex((pair, index) => index >= row && pair & bit);
    [pairs[row], pairs[pivot]] = [pairs[pivot], pairs[row]];
    for (let other = 0; other < pairs.length; other++) {
      if (other !== row && pairs[other] & bit) pairs[other] ^= pairs[row];
    }
  }
  return pairs.map((pair) => pair >> size);
}

export class NormalBasis {
  readonly type: number;
  readonly generator: bigint;
  private conjugates?: bigint[];
  private inverse?: bigint[];

  constructor(
    readonly field: BinaryField,
    definition: BasisDefinition,
  ) {
    this.type = definition.type;
    this.generator = definition.generator;
  }

  toPolynomial(element: bigint): bigint {
    return sumOfColumns(this.columns(), element);
  }

  fromPolynomial(element: bigint): bigint {
    this.inverse ??= invertColumns(this.columns());
    return sumOfColumns(this.inverse, element);
  }

  /** The polynomial coefficients, as a mask, whose parity is this normal coordinate. */
  coordinateTerms(coordinate: number): bigint {
    let terms = 0n;
    for (let power = 0n; power < this.field.bits; power++) {
      terms |= ((this.fromPolynomial(1n << power) >> BigInt(coordinate)) & 1n) << power;
    }
    return terms;
  }

  /**
   * The F-function: bit 0 of x·y is the sum over i of x[i] · (the sum of y[j] for j in row i).
   * Bit n is the same with n added to every index, modulo m.
   */
  productRows(): number[][] {
    const { bits } = this.field;
    const prime = this.type * bits + 1;
    // The non-zero residues fall into m cosets of the T-th roots of unity: coset i holds 2^i.
    // Two residues share a coset if their T-th powers are equal.
    const power = (base: number): number =>
      Number(BigInt(base) ** BigInt(this.type) % BigInt(prime));
    const cosetByPower = new Map<number, number>();
    for (let coset = 0, member = 1; coset < bits; coset++, member = (2 * member) % prime) {
      cosetByPower.set(power(member), coset);
    }
    const cosetOf = (residue: number): number => cosetByPower.get(power(residue))!;

    const rows = Array.from({ length: bits }, () => new Set<number>());
    for (let residue = 1; residue < prime - 1; residue++) {
      const row = rows[cosetOf(residue + 1)];
      const column = cosetOf(prime - residue);
      if (!row.delete(column)) row.add(column);
    }
    return rows.map((row) => [...row].sort((a, b) => a - b));
  }

  private columns(): bigint[] {
    if (!this.conjugates) {
      this.conjugates = [this.generator];
      while (this.conjugates.length < this.field.bits) {
        this.conjugates.push(this.field.sqr(this.conjugates.at(-1)!));
      }
    }
    return this.conjugates;
  }
}

/** Undefined for a field whose basis is not in the table above. */
export const normalBasisOf = memoise(
  (field: BinaryField): NormalBasis | undefined => {
    const definition = DEFINITIONS[field.exponents.join()];
    return definition && new NormalBasis(field, definition);
  },
  ([field]) => field.exponents.join(),
);
