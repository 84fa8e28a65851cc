/** The points of a curve that is small enough to list. Only the backdrop comes from here. */
import { addPoints, type AffinePoint, type BinaryCurve, type Curve, type Point } from '#math';

export function allPoints({ field, a, b }: BinaryCurve): AffinePoint[] {
  const elements = Array.from({ length: 2 ** field.bits }, (_, value) => BigInt(value));
  // With y = x·z the curve's equation becomes z² + z = x + a + b / x².
  const roots = new Map(elements.map((z) => [field.sqr(z) ^ z, z]));
  return elements.flatMap((x) => {
    if (x === 0n) return elements.filter((y) => field.sqr(y) === b).map((y) => ({ x, y }));
    const z = roots.get(x ^ a ^ field.div(b, field.sqr(x)));
    return z === undefined ? [] : [z, z ^ 1n].map((root) => ({ x, y: field.mul(x, root) }));
  });
}

export function keyOf(point: Point): string {
  return point ? `${point.x},${point.y}` : 'infinity';
}

/** For each multiple n·P its n. The size of the map is the order of P. */
export function multiplesOf(curve: Curve, base: AffinePoint): Map<string, number> {
  const multiples = new Map([[keyOf(null), 0]]);
  for (let point: Point = base; point; point = addPoints(curve, point, base)) {
    multiples.set(keyOf(point), multiples.size);
  }
  return multiples;
}
