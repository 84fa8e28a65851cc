import { expect, it } from 'vitest';
import { findCurve, isOnCurve } from '#math';
import { customCurve } from './custom-curve';

it.each(['113,9,0', '0 9 113', 'x^113 + x^9 + 1'])('reads the field %j', (poly) => {
  expect(customCurve({ poly }).field.modulus).toBe(findCurve('sect113r1').field.modulus);
});

it.each(['4,1,0', '8,4,3,1,0', '128,7,2,1,0', '7,6,0', '571,10,5,2,0'])(
  'finds a base point over %s',
  (poly) => {
    const curve = customCurve({ poly, 'curve-a': 0, 'curve-b': 3 });
    expect(isOnCurve(curve, curve.base)).toBe(true);
  },
);

it.each([
  [{ poly: '113,8,0' }, /reducible, with a factor of degree/],
  [{ poly: '113,9,1' }, /reducible/],
  [{ poly: '113,9,3,0' }, /trinomial or a pentanomial/],
  [{ poly: '607,105,0' }, /from 4 to 571/],
  [{ poly: '113,9,9,0' }, /twice/],
  [{ poly: 'nine' }, /neither exponents/],
  [{ poly: '113,9,0', 'curve-b': 0 }, /singular/],
  [{ poly: '5,2,0', 'curve-a': '20' }, /wider than the 5-bit field/],
])('refuses %j', (given, cause) => {
  expect(() => customCurve(given)).toThrow(cause);
});
