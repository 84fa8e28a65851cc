/** Polynomials over GF(2), held as bigints: bit i is the coefficient of x^i. */

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}

export function mask(bits: number): bigint {
  return (1n << BigInt(bits)) - 1n;
}

/** Lower-case hex without a prefix, padded to hold `bits` bits. */
export function toHex(value: bigint, bits: number): string {
  return value.toString(16).padStart(Math.ceil(bits / 4), '0');
}

export function fromExponents(exponents: readonly number[]): bigint {
  return exponents.reduce((sum, exponent) => sum ^ (1n << BigInt(exponent)), 0n);
}

/** The exponents of the terms, highest first. */
export function toExponents(polynomial: bigint): number[] {
  const digits = [...polynomial.toString(2)];
  return digits.flatMap((digit, index) => (digit === '1' ? [digits.length - 1 - index] : []));
}

export function carrylessProduct(a: bigint, b: bigint): bigint {
  const multiples = [0n];
  for (let digit = 1; digit < 16; digit++) {
    multiples.push((multiples[digit >> 1] << 1n) ^ (digit & 1 ? a : 0n));
  }
  let product = 0n;
  for (const digit of b.toString(16)) product = (product << 4n) ^ multiples[parseInt(digit, 16)];
  return product;
}

export function divide(dividend: bigint, divisor: bigint): { quotient: bigint; rest: bigint } {
  const divisorBits = bitLength(divisor);
  let quotient = 0n;
  let rest = dividend;
  for (let shift = bitLength(rest) - divisorBits; shift >= 0; shift--) {
    if (rest >> BigInt(shift + divisorBits - 1) === 0n) continue;
    quotient |= 1n << BigInt(shift);
    rest ^= divisor << BigInt(shift);
  }
  return { quotient, rest };
}
