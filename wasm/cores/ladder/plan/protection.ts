/** What each level of `protect` adds to the ladder. */
import type { LadderParameters } from '../parameters';

export type Protection = LadderParameters['protect'];

/** The listings' name for the random factor of the coordinates. */
export const LAMBDA = 'lambda';
export const MASK = 'mask';

/** The sizes of ladder_blinder. */
export interface Blinding {
  readonly keyBits: number;
  readonly factorBits: number;
  readonly word: number;
}

/** So that the uneven top bits of r·N lie above k. */
const MARGIN_BITS = 8;

/**
 * The upper half of a curve's order is all zeros or all ones, so r·N covers the middle of k only if
 * r has half as many bits as the field.
 */
export function blindingOf(protect: Protection, fieldBits: number): Blinding | undefined {
  if (protect !== 'full') return undefined;
  const word = fieldBits < 64 ? 4 : 32;
  const least = Math.min(fieldBits, Math.ceil(fieldBits / 2) + MARGIN_BITS);
  const keyBits = word * Math.ceil((fieldBits + 1 + least) / word);
  return { keyBits, factorBits: Math.min(fieldBits, keyBits - fieldBits - 1), word };
}

/** A bit a cycle, and one in which the scanner takes the result. */
export const blindingCycles = (blinding?: Blinding): number =>
  blinding ? blinding.keyBits + 1 : 0;

/** The addresses behind b that are not free for a listing's constants. */
export const TAKEN_ADDRESSES: Record<Protection, number> = { none: 0, coordinates: 1, full: 4 };
