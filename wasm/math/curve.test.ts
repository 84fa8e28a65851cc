import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { opensslMultiple } from '#testing';
import { addPoints, isOnCurve, multiplyPoint, negate } from './curve';
import { CURVES, findCurve } from './curves';
import { BinaryField } from './field';
import { smallestFactorDegree } from './irreducible';
import { divide } from './polynomial';
import { SeededRandom } from './random';
import { decompress } from './roots';

const isToy = (curve) => curve.name.startsWith('toy');

describe.each(CURVES.filter((curve) => !isToy(curve)))('$name', (curve) => {
  it('multiplies like OpenSSL', () => {
    const k = new SeededRandom(curve.field.bits).below(curve.order);
    expect(multiplyPoint(curve, k, curve.base)).toEqual(opensslMultiple(curve, k));
    expect(opensslMultiple(curve, curve.order - 1n)).toEqual(negate(curve, curve.base));
  });

  it('inverts', () => {
    const { field } = curve;
    const element = fc.bigInt(1n, (1n << BigInt(field.bits - 1)) - 1n);
    fc.assert(
      fc.property(element, (a) => field.mul(a, field.inv(a)) === 1n),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe.each(CURVES.filter(isToy))('$name', (curve) => {
  it('has as many points as its order and cofactor say', () => {
    let count = 2n;
    for (let x = 1n; x < 1n << BigInt(curve.field.bits); x++)
      if (decompress(curve, x, 0n)) count += 2n;
    expect(count).toBe(curve.order * curve.cofactor);
    expect(isOnCurve(curve, curve.base)).toBe(true);
    expect(multiplyPoint(curve, curve.order, curve.base)).toBeNull();
  });

  it('doubles the point with x = 0 to infinity', () => {
    const point = decompress(curve, 0n, 0n);
    expect(addPoints(curve, point, point)).toBeNull();
  });
});

it('finds a curve by any of its names', () => {
  const names = ['B-163', 'b163', 'SECT163R2', 'k-233', 'prime256v1', 'B-164'];
  expect(names.map((name) => findCurve(name)?.name)).toEqual([
    ...['sect163r2', 'sect163r2', 'sect163r2', 'sect233k1', 'secp256r1', undefined],
  ]);
});

it('tells reducible trinomials as trial division does', () => {
  for (let degree = 4; degree <= 14; degree++) {
    for (let middle = 1; middle < degree; middle++) {
      const field = new BinaryField([degree, middle, 0]);
      let divisor = 2n;
      while (divide(field.modulus, divisor).rest !== 0n) divisor++;
      const smallest = divisor === field.modulus ? undefined : divisor.toString(2).length - 1;
      expect(smallestFactorDegree(field)).toBe(smallest);
    }
  }
});
