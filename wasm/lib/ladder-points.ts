/** The two points of a Montgomery ladder, for plotting. A ladder keeps no y, so that is recovered. */
import { negate, type AffinePoint, type BinaryCurve, type Point } from '#math';

/** x = X / Z. */
export type Projective = readonly [X: bigint, Z: bigint];

/** The point Q with x-coordinate `own` for which Q + P has `next`. Null stands for infinity. */
function recover(
  curve: BinaryCurve,
  base: AffinePoint,
  own: bigint | null,
  next: bigint | null,
): Point {
  if (own === null) return null;
  if (next === null) return negate(curve, base);
  const { field } = curve;
  const { x, y } = base;
  const slope = field.mul(own ^ x, next ^ x) ^ field.sqr(x) ^ y;
  return { x: own, y: field.div(field.mul(own ^ x, slope), x) ^ y };
}

export function ladderPoints(
  curve: BinaryCurve,
  base: AffinePoint,
  points: readonly [lower: Projective, upper: Projective],
): { label: string; point: Point }[] {
  const [lower, upper] = points.map(([X, Z]) => (Z === 0n ? null : curve.field.div(X, Z)));
  return [
    { label: 'Q', point: recover(curve, base, lower, upper) },
    // -(Q + P) and -Q differ by P too.
    { label: 'Q + P', point: negate(curve, recover(curve, base, upper, lower)) },
  ];
}
