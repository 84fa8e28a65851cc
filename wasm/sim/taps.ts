/** Where a model's harness looks when it counts toggles. */
import { mask } from '#math';

export interface Taps {
  readonly groups: number;
  /** The bits of one group within an aligned word of 64 bits. */
  readonly words: readonly { address: number; mask: bigint; group: number }[];
}

export function tapsOf(groups: readonly (readonly { address: number; width: number }[])[]): Taps {
  const words = groups.flatMap((registers, group) => {
    const masks = new Map<number, bigint>();
    for (const { address, width } of registers) {
      let rest = mask(width) << BigInt(8 * (address & 7));
      for (let word = address & ~7; rest > 0n; word += 8, rest >>= 64n)
        masks.set(word, (masks.get(word) ?? 0n) | BigInt.asUintN(64, rest));
    }
    return [...masks].map(([address, bits]) => ({ address, mask: bits, group }));
  });
  return { groups: groups.length, words };
}
