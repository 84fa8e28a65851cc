import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { BinaryCurve } from './curve';
import { findCurve } from './curves';
import { normalBasisOf } from './normal-basis';
import { mask } from './polynomial';

const curveNamed = (name: string) => findCurve(name) as BinaryCurve;
const basisOf = (name: string) => normalBasisOf(curveNamed(name).field)!;

/** The base points' x in normal basis, from FIPS 186-4, appendix D. */
const FIPS_BASE_X = {
  'K-163': 0x05679b353caa46825fea2d3713ba450da0c2a4541n,
  'K-233': 0x0fde76d9dcd26e643ac26f1aa901aa129784b71fc0722b2d05614d650b3n,
  'K-283': 0x3ab9593f8db09fc188f1d7c4ac9fcc3e57fcd3bdb15024b212c70229de5fcd92eb0ea60n,
  'K-409':
    0x1b559c7cba2422e3affe13343e808b55e012d726ca0b7e6a63aeafbc1e3a98e10ca0fcf98350c3b7f89a9754a8e1dc0713cec4an,
  'K-571':
    0x04bb2dba418d0db107adae003427e5d7cc139acb465e5934f0bea2ab2f3622bc29b3d5b9aa7a1fdfd5d8be66057c1008e71e484bcd98f22bf8476423767367429ef2ec5bc3ebcf7n,
};

describe('a Gaussian normal basis', () => {
  it.each(Object.entries(FIPS_BASE_X))('gives the base point of %s as FIPS 186 does', (name, x) => {
    const { base, field } = curveNamed(name);
    const bits = basisOf(name).fromPolynomial(base.x).toString(2).padStart(field.bits, '0');
    expect(BigInt(`0b${[...bits].reverse().join('')}`)).toBe(x);
  });

  it.each([
    ['toy5', 9],
    ['toy11', 21],
    ['K-163', 645],
    ['K-233', 465],
    ['K-283', 1677],
    ['K-409', 1629],
    ['K-571', 5637],
  ])('multiplies in the field of %s with an F-function of %i terms', (name, terms) => {
    const basis = basisOf(name);
    const { field } = basis;
    const rows = basis.productRows();
    expect(rows.flat()).toHaveLength(terms);
    expect(basis.fromPolynomial(1n)).toBe(mask(field.bits));

    const element = fc.bigInt(0n, mask(field.bits));
    const position = fc.nat(field.bits - 1);
    const property = fc.property(element, element, position, (x, y, n) => {
      const bit = (value: bigint, i: number) => (value >> BigInt((i + n) % field.bits)) & 1n;
      const sum = rows.reduce(
        (total, row, i) => row.reduce((part, j) => part ^ (bit(x, i) & bit(y, j)), total),
        0n,
      );
      const product = field.mul(basis.toPolynomial(x), basis.toPolynomial(y));
      expect(sum).toBe(bit(basis.fromPolynomial(product), 0));
    });
    fc.assert(property, { seed: 6, numRuns: 25 });
  });

  it('is missing for a field that has no entry', () => {
    expect(normalBasisOf(curveNamed('sect239k1').field)).toBeUndefined();
  });
});
