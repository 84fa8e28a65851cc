import type { BinaryField, Field, PrimeField } from './field';

export interface AffinePoint {
  readonly x: bigint;
  readonly y: bigint;
}

/** `null` is the point at infinity. */
export type Point = AffinePoint | null;

/** y² + xy = x³ + ax² + b over a binary field; y² = x³ + ax + b over a prime field. */
export interface Curve<F extends Field = Field> {
  /** The SEC 2 name, where there is one. */
  readonly name: string;
  readonly nistName?: string;
  readonly field: F;
  readonly a: bigint;
  readonly b: bigint;
  readonly base: AffinePoint;
  /** The order of the base point and its cofactor; nobody has counted them for a custom curve. */
  readonly order?: bigint;
  readonly cofactor?: bigint;
}

export type BinaryCurve = Curve<BinaryField>;
export type PrimeCurve = Curve<PrimeField>;

export function isOnCurve({ field, a, b }: Curve, { x, y }: AffinePoint): boolean {
  if (!field.contains(x) || !field.contains(y)) return false;
  return field.kind === 'binary'
    ? field.mul(y, y ^ x) === (field.mul(field.sqr(x), x ^ a) ^ b)
    : field.sqr(y) === field.add(field.mul(x, field.add(field.sqr(x), a)), b);
}

export function negate({ field }: Curve, point: Point): Point {
  if (!point) return null;
  return { x: point.x, y: field.kind === 'binary' ? point.x ^ point.y : field.sub(0n, point.y) };
}

function tangentSlope({ field, a }: Curve, { x, y }: AffinePoint): bigint {
  return field.kind === 'binary'
    ? x ^ field.div(y, x)
    : field.div(field.add(field.mul(3n, field.sqr(x)), a), field.add(y, y));
}

/** The chord-and-tangent rule in affine coordinates, with every special case. */
export function addPoints(curve: Curve, p: Point, q: Point): Point {
  if (!p || !q) return p ?? q;
  if (p.x === q.x && negate(curve, p)?.y === q.y) return null;
  const { field } = curve;
  const slope =
    p.x === q.x ? tangentSlope(curve, p) : field.div(field.sub(q.y, p.y), field.sub(q.x, p.x));
  const sumOfRoots = field.sqr(slope) ^ (field.kind === 'binary' ? slope ^ curve.a : 0n);
  const x = field.sub(sumOfRoots, field.add(p.x, q.x));
  return negate(curve, { x, y: field.add(field.mul(slope, field.sub(x, p.x)), p.y) });
}

export function multiplyPoint(curve: Curve, k: bigint, point: Point): Point {
  let sum: Point = null;
  for (const bit of k.toString(2)) {
    sum = addPoints(curve, sum, sum);
    if (bit === '1') sum = addPoints(curve, sum, point);
  }
  return sum;
}
