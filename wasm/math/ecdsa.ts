/** ECDSA, as in FIPS 186-5. */
import {
  addPoints,
  isOnCurve,
  multiplyPoint,
  type AffinePoint,
  type Curve,
  type Point,
} from './curve';
import { PrimeField } from './field';
import { bitLength } from './polynomial';

export interface Signature {
  /** As `hashNumber` gives it. */
  readonly hash: bigint;
  readonly r: bigint;
  readonly s: bigint;
}

/** The leftmost bits of a hash in hex, as many as the curve's order has. */
export function hashNumber({ order }: Curve, digits: string): bigint {
  return BigInt(`0x0${digits}`) >> BigInt(Math.max(0, 4 * digits.length - bitLength(order!)));
}

function combination(curve: Curve, key: AffinePoint, u1: bigint, u2: bigint): Point {
  return addPoints(curve, multiplyPoint(curve, u1, curve.base), multiplyPoint(curve, u2, key));
}

/**
 * A signature whose verification works out u1·G + u2·Q. It is valid unless that is infinity. No
 * private key is needed, as the hash follows from the rest and is that of no known message.
 */
export function signatureWith(curve: Curve, key: AffinePoint, u1: bigint, u2: bigint): Signature {
  const scalars = new PrimeField(curve.order!);
  const r = scalars.reduce(combination(curve, key, u1, u2)?.x ?? 1n);
  const s = scalars.div(r, u2);
  return { hash: scalars.mul(u1, s), r, s };
}

export function verifies(curve: Curve, key: AffinePoint, { hash, r, s }: Signature): boolean {
  const scalars = new PrimeField(curve.order!);
  if (!isOnCurve(curve, key) || [r, s].some((each) => each === 0n || !scalars.contains(each)))
    return false;
  const sum = combination(curve, key, scalars.div(hash, s), scalars.div(r, s));
  return sum !== null && scalars.reduce(sum.x) === r;
}
