/** RFC 7748's function. Its byte strings are little-endian, and are numbers here. */
import { CURVE25519 } from './curves';
import { mask } from './polynomial';

export const X25519_BYTES = 32;

/** Between a byte string that is read as big-endian and its number, in either direction. */
export function reverseBytes(value: bigint, bytes = X25519_BYTES): bigint {
  let reversed = 0n;
  for (let index = 0; index < bytes; index++)
    reversed = (reversed << 8n) | ((value >> BigInt(8 * index)) & 0xffn);
  return reversed;
}

export const clamped = (k: bigint): bigint => (k & mask(254) & ~7n) | (1n << 254n);

/** With the plain formulas for a sum and a double, which the hardware's are not. */
export function x25519(k: bigint, u: bigint): bigint {
  const { field, a } = CURVE25519;
  type Fraction = readonly [x: bigint, z: bigint];
  const first = u & mask(field.bits);
  const sum = ([x, z]: Fraction, [X, Z]: Fraction): Fraction => [
    field.sqr(x * X - z * Z),
    field.mul(first, field.sqr(x * Z - z * X)),
  ];
  const double = ([x, z]: Fraction): Fraction => [
    field.sqr(x * x - z * z),
    field.mul(4n * x * z, x * x + a * x * z + z * z),
  ];
  let [low, high]: Fraction[] = [
    [1n, 0n],
    [first, 1n],
  ];
  for (const bit of clamped(k).toString(2))
    [low, high] = bit === '1' ? [sum(low, high), double(high)] : [double(low), sum(low, high)];
  return field.div(...low);
}
