/** What a k·P needs written, besides k, x, y and b. */
import { once } from '#base';
import { spareAddress, type Extra, type Loading } from '#lib';
import type { BinaryCurve } from '#math';
import { constantsOf, type Listing } from '#microcode';
import { constantRoom } from './listings';
import { blindingOf, type Protection } from './protection';

function extrasOf({ field, order, cofactor }: BinaryCurve, protect: Protection): Extra[] {
  if (protect === 'none') return [];
  const lambda: Extra = {
    meaning: 'the factor λ of the coordinates',
    address: (rtl) => spareAddress(rtl, 0),
    randomBits: field.bits,
  };
  const blinding = blindingOf(protect, field.bits);
  if (!blinding) return [lambda];
  const at = (name: string): Pick<Extra, 'address'> => ({
    address: (rtl) => rtl.constant(`ladder_pkg::Address${name}`),
  });
  return [
    lambda,
    { ...at('HalfOrder'), meaning: 'half the number of points', value: (order! * cofactor!) / 2n },
    { ...at('Factor'), meaning: 'the blinding factor r', randomBits: blinding.factorBits },
    { ...at('Seed'), meaning: 'the seed of the masks', randomBits: field.bits },
  ];
}

export function loadingOf(
  curve: BinaryCurve,
  protect: Protection,
  listings: () => readonly Listing[],
): Loading {
  return {
    operands: ['k', 'x', 'y', 'b'],
    extras: extrasOf(curve, protect),
    constants: once(() => constantsOf(listings(), constantRoom(protect), curve)),
  };
}
