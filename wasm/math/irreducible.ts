import type { BinaryField } from './field';
import { divide } from './polynomial';

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, divide(a, b).rest];
  return a;
}

/**
 * The degree of the smallest factor of the field's polynomial, or undefined if it is irreducible.
 * x^(2^d) + x is the product of all irreducible polynomials whose degree divides d (Ben-Or's test).
 */
export function smallestFactorDegree(field: BinaryField): number | undefined {
  const x = 2n;
  let power = x;
  for (let degree = 1; 2 * degree <= field.bits; degree++) {
    power = field.sqr(power);
    if (greatestCommonDivisor(field.modulus, power ^ x) !== 1n) return degree;
  }
  return undefined;
}
