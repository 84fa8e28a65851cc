import type { Model } from './model';
import type { Slice } from './wave';

/**
 * Compares slices with what they held when last looked at. It runs in every cycle of a long replay,
 * so it works on one flat list of masked words of the model's memory.
 */
export class ChangeDetector {
  private readonly addresses: Int32Array;
  private readonly masks: Int32Array;
  private readonly owners: Int32Array;
  private readonly held: Int32Array;
  /** For each slice: its words in `held`, and the position of its lowest bit in the first. */
  readonly layouts: readonly { first: number; stride: number; shift: number }[];

  /** Starts from the cycle that the model is in. */
  constructor(
    private readonly model: Model,
    slices: readonly Slice[],
  ) {
    const taps: { address: number; mask: number; owner: number }[] = [];
    this.layouts = slices.map(({ name, low, width }, owner) => {
      const signal = model.signal(name);
      if (low < 0 || width < 1 || low + width > signal.width) {
        throw new RangeError(`${name} has no bits ${low + width - 1} to ${low}.`);
      }
      const bit = 8 * (signal.address & 3) + low;
      const layout = {
        first: taps.length,
        stride: ((bit & 31) + width + 31) >>> 5,
        shift: bit & 31,
      };
      const mask = ((1n << BigInt(width)) - 1n) << BigInt(layout.shift);
      for (let word = 0; word < layout.stride; word++) {
        taps.push({
          address: (signal.address >>> 2) + (bit >>> 5) + word,
          mask: Number(BigInt.asIntN(32, mask >> BigInt(32 * word))),
          owner,
        });
      }
      return layout;
    });
    this.addresses = Int32Array.from(taps, ({ address }) => address);
    this.masks = Int32Array.from(taps, ({ mask }) => mask);
    this.owners = Int32Array.from(taps, ({ owner }) => owner);
    this.held = Int32Array.from(taps, ({ address, mask }) => model.words[address] & mask);
  }

  /** Appends a slice's held words. Inside `onChange` they are still those of the old value. */
  copyHeld(slice: number, into: number[]): void {
    const { first, stride } = this.layouts[slice];
    for (let tap = first; tap < first + stride; tap++) into.push(this.held[tap]);
  }

  /** Calls `onChange` once for each slice that differs, by its index. */
  compare(onChange: (slice: number) => void): void {
    const { addresses, masks, owners, held } = this;
    const memory = this.model.words;
    let reported = -1;
    for (let tap = 0; tap < held.length; tap++) {
      const word = memory[addresses[tap]] & masks[tap];
      if (word === held[tap]) continue;
      if (owners[tap] !== reported) onChange((reported = owners[tap]));
      held[tap] = word;
    }
  }
}
