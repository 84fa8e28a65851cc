import { toExponents, toHex } from '#math';
import type { Fault } from './fault';

const MOST_RUNS = 8;

export function comparison(
  expected: bigint,
  actual: bigint,
  width: number,
): Pick<Fault, 'expected' | 'actual' | 'bits'> {
  return {
    expected: toHex(expected, width),
    actual: toHex(actual, width),
    bits: toExponents(expected ^ actual).reverse(),
  };
}

/** "Bits 0, 3 and 160 to 162 differ", or their number and extent if they are scattered. */
export function differingBits(bits: readonly number[]): string {
  if (bits.length === 1) return `Only bit ${bits[0]} differs`;
  const starts = bits.filter((bit) => !bits.includes(bit - 1));
  if (starts.length > MOST_RUNS)
    return `${bits.length} bits differ, from bit ${bits[0]} to bit ${bits.at(-1)}`;
  const runs = starts.map((start) => {
    const end = bits.find((bit) => bit >= start && !bits.includes(bit + 1));
    return end === start ? `${start}` : `${start} to ${end}`;
  });
  return `Bits ${new Intl.ListFormat('en-GB').format(runs)} differ`;
}
