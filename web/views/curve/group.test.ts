import { expect, test } from 'vitest';
import { findCurve, isOnCurve, multiplyPoint, type BinaryCurve } from '#math';
import { allPoints, keyOf, multiplesOf } from './group';

test.each(['toy5', 'toy11'])('%s has as many distinct points as its order says', (name) => {
  const curve = findCurve(name) as BinaryCurve;
  const points = allPoints(curve);
  expect(points.filter((point) => !isOnCurve(curve, point))).toEqual([]);
  expect(new Set(points.map(keyOf)).size + 1).toBe(Number(curve.order! * curve.cofactor!));

  const multiples = multiplesOf(curve, curve.base);
  expect(multiples.size).toBe(Number(curve.order));
  expect(multiples.get(keyOf(multiplyPoint(curve, 13n, curve.base)))).toBe(13);
});

test('the point with x = 0 has two multiples', () => {
  const curve = findCurve('toy5') as BinaryCurve;
  expect(multiplesOf(curve, allPoints(curve)[0]).size).toBe(2);
});
