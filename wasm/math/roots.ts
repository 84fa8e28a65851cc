/** Finds the y that belongs to an x. */
import { isOnCurve, negate, type AffinePoint, type BinaryCurve, type Curve } from './curve';
import type { BinaryField, Field } from './field';

function power(field: Field, base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = field.sqr(result);
    if (bit === '1') result = field.mul(result, base);
  }
  return result;
}

function trace(field: BinaryField, a: bigint): bigint {
  let sum = 0n;
  for (let i = 0, conjugate = a; i < field.bits; i++, conjugate = field.sqr(conjugate))
    sum ^= conjugate;
  return sum;
}

/** A z with z² + z = c, if there is one (IEEE 1363, A.4.7, which also serves even degrees). */
function solveQuadratic(field: BinaryField, c: bigint): bigint {
  let traceOne = field.bits % 2 === 1 ? 1n : 1n << BigInt(field.bits - 1);
  while (trace(field, traceOne) === 0n) traceOne >>= 1n;
  let [z, w] = [0n, traceOne];
  for (let i = 1; i < field.bits; i++) {
    const wSquared = field.sqr(w);
    [z, w] = [field.sqr(z) ^ field.mul(wSquared, c), wSquared ^ traceOne];
  }
  return z;
}

/** The square root of a, if it has one, by Tonelli and Shanks: P-224 allows no shortcut. */
function primeSquareRoot(field: Field, a: bigint): bigint {
  const p = field.modulus;
  const isSquare = (value: bigint): boolean => power(field, value, (p - 1n) / 2n) === 1n;
  if (!isSquare(a)) return 0n;
  let [odd, twos] = [p - 1n, 0];
  for (; odd % 2n === 0n; odd /= 2n) twos++;
  let nonSquare = 2n;
  while (isSquare(nonSquare)) nonSquare++;

  let unit = power(field, nonSquare, odd);
  let root = power(field, a, (odd + 1n) / 2n);
  let error = power(field, a, odd);
  for (let order = twos - 1; order > 0; order--, unit = field.sqr(unit)) {
    if (power(field, error, 1n << BigInt(order - 1)) === 1n) continue;
    root = field.mul(root, unit);
    error = field.mul(error, field.sqr(unit));
  }
  return root;
}

function someY(curve: Curve, x: bigint): bigint {
  const { a, b } = curve;
  if (curve.field.kind === 'prime') {
    const { field } = curve;
    return primeSquareRoot(field, field.add(field.mul(x, field.add(field.sqr(x), a)), b));
  }
  const { field } = curve as BinaryCurve;
  if (x === 0n) return power(field, b, 1n << BigInt(field.bits - 1));
  return field.mul(x, solveQuadratic(field, x ^ a ^ field.div(b, field.sqr(x))));
}

/** SEC 1's bit that tells a point from its negative. */
export function compressionBit({ field }: Curve, { x, y }: AffinePoint): bigint {
  return (field.kind === 'binary' ? field.div(y, x) : y) & 1n;
}

/** The point with this x and SEC 1's compression bit, if the curve has one. */
export function decompress(curve: Curve, x: bigint, bit: bigint): AffinePoint | undefined {
  const point = { x, y: someY(curve, x) };
  if (!isOnCurve(curve, point)) return undefined;
  return compressionBit(curve, point) === bit ? point : (negate(curve, point) ?? undefined);
}
