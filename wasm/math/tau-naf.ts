/**
 * Scalars in base τ, the Frobenius map (x, y) → (x², y²) of a Koblitz curve, where τ² = sτ − 2 and
 * s is +1 for a = 1 and −1 for a = 0.
 */
import type { BinaryCurve } from './curve';

export type TauDigit = -1 | 0 | 1;

/** r0 + r1·τ. */
export type TauInteger = readonly [r0: bigint, r1: bigint];

export function isKoblitz({ a, b }: BinaryCurve): boolean {
  return b === 1n && a <= 1n;
}

/**
 * The most digits that `tauNaf` gives. The reduced scalar has a norm below 12·2^m, and by Solinas's
 * bound a τ-NAF is less than 3.52 digits longer than the logarithm of its norm.
 */
export function maxTauDigits(fieldBits: number): number {
  return fieldBits + 8;
}

const traceOf = (curve: BinaryCurve): bigint => (curve.a === 1n ? 1n : -1n);

/** For an even r0. */
function divideByTau([r0, r1]: TauInteger, trace: bigint): TauInteger {
  const half = r0 >> 1n;
  return [r1 + trace * half, -half];
}

/**
 * "Lazy" reduction modulo τ^m − 1, which is 0 on every point of the curve: writes k as
 * low + τ^m·high, with m binary digits in low, and returns low + high.
 */
export function reduceScalar(curve: BinaryCurve, k: bigint): TauInteger {
  const trace = traceOf(curve);
  let high: TauInteger = [k, 0n];
  let low: TauInteger = [0n, 0n];
  let power: TauInteger = [1n, 0n];
  for (let position = 0; position < curve.field.bits; position++) {
    const digit = high[0] & 1n;
    if (digit) low = [low[0] + power[0], low[1] + power[1]];
    high = divideByTau([high[0] - digit, high[1]], trace);
    power = [-2n * power[1], power[0] + trace * power[1]];
  }
  return [low[0] + high[0], low[1] + high[1]];
}

/** The τ-adic non-adjacent form of the reduced scalar, lowest digit first. */
export function tauNaf(curve: BinaryCurve, k: bigint): TauDigit[] {
  const trace = traceOf(curve);
  const digits: TauDigit[] = [];
  let [r0, r1] = reduceScalar(curve, k);
  while (r0 !== 0n || r1 !== 0n) {
    const digit = r0 & 1n ? 2n - ((r0 - 2n * r1) & 3n) : 0n;
    digits.push(Number(digit) as TauDigit);
    [r0, r1] = divideByTau([r0 - digit, r1], trace);
  }
  return digits;
}
