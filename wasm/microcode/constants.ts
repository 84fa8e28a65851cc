/** The section `constants`: values that the host works out from the curve, and loads with it. */
import { toHex, type Curve } from '#math';
import { evaluate } from './evaluate';
import { formatExpression } from './expression';
import type { Listing, Statement } from './listing';
import { HEX } from './parser';
import { ListingError } from './source';

/** What a core's bus can load. */
export interface Room {
  /** The listing's name for the register that takes the curve's b, unless a constant does. */
  readonly b: string;
  /** How many further registers it can have. */
  readonly spare: number;
}

export interface Constant {
  readonly name: string;
  readonly value: bigint;
  /** For a datasheet: "√b, which is 2c25…". */
  readonly meaning: string;
}

export interface Constants {
  /** What takes the place of b, if anything does. */
  readonly b?: Constant;
  readonly spare: readonly Constant[];
}

/** The constants that need a register of their own. Refuses what does not fit the room. */
export function spareNames(
  listings: readonly Listing[],
  room: Room,
  taken: readonly string[] = [],
): string[] {
  const names: string[] = [];
  for (const { target, source } of listings.flatMap(({ constants }) => constants)) {
    if (taken.includes(target))
      throw new ListingError(`"${target}" is no name for a constant: it is taken.`, source);
    if (target !== room.b && !names.includes(target)) names.push(target);
    if (names.length <= room.spare) continue;
    const problem =
      room.spare > 0
        ? `There are registers for ${room.spare} constants besides ${room.b}.`
        : `This core loads one constant, so call it "${room.b}", as in "${room.b} = sqrt(b)".`;
    throw new ListingError(problem, source);
  }
  return names;
}

export function constantsOf(
  listings: readonly Listing[],
  room: Room,
  { field, a, b }: Curve,
): Constants {
  const values = new Map(Object.entries({ a, b }));
  const constantOf = ({ target, expression, source }: Statement): Constant => {
    const value = evaluate(expression, field, (name) => {
      const known = HEX.test(name) ? BigInt(name) : values.get(name);
      if (known !== undefined && field.contains(known)) return known;
      const problem = HEX.test(name)
        ? `${name} is wider than the ${field.bits}-bit field.`
        : `"${name}" has no value here. Known: ${[...values.keys()].join(', ')}.`;
      throw new ListingError(problem, source);
    });
    values.set(target, value);
    const formula = formatExpression(expression).replace(/[_{}]/g, '');
    return { name: target, value, meaning: `${formula}, which is ${toHex(value, field.bits)}` };
  };
  const all = listings.flatMap(({ constants }) => constants).map(constantOf);
  const named = (name: string): Constant | undefined => all.findLast((each) => each.name === name);
  return { b: named(room.b), spare: spareNames(listings, room).map((name) => named(name)!) };
}

/** The step of a protocol that says what to load in place of b, if anything. */
export function replacementStep({ b }: Constants): string[] {
  return b ? [`In place of the curve constant b, write ${b.meaning}.`] : [];
}
