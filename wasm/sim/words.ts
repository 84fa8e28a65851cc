/** Values of any width as 32-bit words, lowest first. */

export function wordCount(width: number): number {
  return (width + 31) >>> 5;
}

export function wordsToBigInt(words: Uint32Array, start: number, count: number): bigint {
  let value = 0n;
  for (let index = start + count - 1; index >= start; index--) {
    value = (value << 32n) | BigInt(words[index]);
  }
  return value;
}

export function bigIntToWords(
  value: bigint,
  words: Uint32Array,
  start: number,
  count: number,
): void {
  for (let index = start, rest = value; index < start + count; index++, rest >>= 32n) {
    words[index] = Number(BigInt.asUintN(32, rest));
  }
}
