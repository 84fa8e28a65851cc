import { mask } from './polynomial';

/** Repeatable pseudo-random numbers (SplitMix64) for samples and test vectors, never for keys. */
export class SeededRandom {
  private state: bigint;

  constructor(seed: number) {
    this.state = BigInt(seed);
  }

  private next(): bigint {
    this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n);
    let z = this.state;
    z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  }

  bits(count: number): bigint {
    let value = 0n;
    for (let filled = 0; filled < count; filled += 64) value = (value << 64n) | this.next();
    return value & mask(count);
  }

  below(limit: bigint): bigint {
    return this.bits(limit.toString(2).length + 64) % limit;
  }

  /** Both ends included. */
  between(min: number, max: number): number {
    return min + Number(this.below(BigInt(max - min + 1)));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }
}
