import { carrylessProduct, fromExponents, mask } from './polynomial';

/** Reference arithmetic that the hardware is checked against. Inverting 0 gives 0. */
export interface Field {
  readonly kind: 'binary' | 'prime';
  /** The width of an element. */
  readonly bits: number;
  /** The field polynomial or the prime. */
  readonly modulus: bigint;
  contains(a: bigint): boolean;
  add(a: bigint, b: bigint): bigint;
  sub(a: bigint, b: bigint): bigint;
  mul(a: bigint, b: bigint): bigint;
  sqr(a: bigint): bigint;
  inv(a: bigint): bigint;
  div(a: bigint, b: bigint): bigint;
}

/** GF(2^m) in polynomial basis. */
export class BinaryField implements Field {
  readonly kind = 'binary';
  readonly bits: number;
  readonly modulus: bigint;

  /** @param exponents those of the field polynomial, highest first: [163, 7, 6, 3, 0]. */
  constructor(readonly exponents: readonly number[]) {
    this.bits = exponents[0];
    this.modulus = fromExponents(exponents);
  }

  contains(a: bigint): boolean {
    return a >= 0n && a <= mask(this.bits);
  }

  reduce(polynomial: bigint): bigint {
    const degree = BigInt(this.bits);
    let rest = polynomial;
    for (let high = rest >> degree; high !== 0n; high = rest >> degree) {
      for (const exponent of this.exponents) rest ^= high << BigInt(exponent);
    }
    return rest;
  }

  add(a: bigint, b: bigint): bigint {
    return a ^ b;
  }

  sub(a: bigint, b: bigint): bigint {
    return a ^ b;
  }

  mul(a: bigint, b: bigint): bigint {
    return this.reduce(carrylessProduct(a, b));
  }

  sqr(a: bigint): bigint {
    return this.mul(a, a);
  }

  /** The binary extended Euclidean algorithm, which shares nothing with the hardware's method. */
  inv(a: bigint): bigint {
    let [u, v, uFactor, vFactor] = [a, this.modulus, 1n, 0n];
    while (u > 1n) {
      if (u & 1n) {
        if (u < v) [u, v, uFactor, vFactor] = [v, u, vFactor, uFactor];
        u ^= v;
        uFactor ^= vFactor;
      }
      u >>= 1n;
      uFactor = (uFactor & 1n ? uFactor ^ this.modulus : uFactor) >> 1n;
    }
    return u === 0n ? 0n : uFactor;
  }

  div(a: bigint, b: bigint): bigint {
    return this.mul(a, this.inv(b));
  }
}

export class PrimeField implements Field {
  readonly kind = 'prime';
  readonly bits: number;

  constructor(readonly modulus: bigint) {
    this.bits = modulus.toString(2).length;
  }

  contains(a: bigint): boolean {
    return a >= 0n && a < this.modulus;
  }

  reduce(integer: bigint): bigint {
    return ((integer % this.modulus) + this.modulus) % this.modulus;
  }

  add(a: bigint, b: bigint): bigint {
    return this.reduce(a + b);
  }

  sub(a: bigint, b: bigint): bigint {
    return this.reduce(a - b);
  }

  mul(a: bigint, b: bigint): bigint {
    return this.reduce(a * b);
  }

  sqr(a: bigint): bigint {
    return this.mul(a, a);
  }

  inv(a: bigint): bigint {
    let [u, v, uFactor, vFactor] = [this.reduce(a), this.modulus, 1n, 0n];
    while (u !== 0n) {
      const quotient = v / u;
      [u, v, uFactor, vFactor] = [v - quotient * u, u, vFactor - quotient * uFactor, uFactor];
    }
    return this.reduce(vFactor);
  }

  div(a: bigint, b: bigint): bigint {
    return this.mul(a, this.inv(b));
  }
}
