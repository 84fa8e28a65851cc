/** The sections of the listings, checked and broken into operations. */
import {
  allowSections,
  ListingError,
  lower,
  parseListing,
  sectionOf,
  spareNames,
  type Dataflow,
  type Listing,
  type Room,
  type Section,
} from '#microcode';
import { LAMBDA, MASK, TAKEN_ADDRESSES, type Protection } from './protection';

export const OPERANDS = ['x', 'y', 'b'];
export const KEY_FLAGS = ['bit', 'swap'];
export const RESULTS = ['x3', 'y3'];
export const INFINITY = 'infinity';

/** The bus has eight addresses. */
export const constantRoom = (protect: Protection): Room => ({
  b: 'b',
  spare: 4 - TAKEN_ADDRESSES[protect],
});

export interface ListingText {
  readonly file: string;
  readonly text: string | undefined;
}

export interface Dataflows {
  readonly listings: readonly Listing[];
  /** The registers that the bus loads. The working registers are numbered on from them. */
  readonly operands: readonly string[];
  /** The variables that `setup` sets, which live on through the loop. */
  readonly variables: readonly string[];
  readonly setup: Dataflow;
  readonly swap?: Dataflow;
  readonly step: Dataflow;
  readonly convert: Dataflow;
  readonly invert: Dataflow;
}

/** @param files the loop, the conversion and, for a protected design, the countermeasures. */
export function readListings(
  files: readonly ListingText[],
  fieldBits: number,
  protect: Protection,
): Dataflows {
  const listings = files.map(({ file, text }) => parseListing(file, text));
  const [ladder, conversion, protection] = listings;
  const isMasked = protect === 'full';
  // A swap routine would run on the key's own bits, whatever the mask is.
  allowSections(ladder, isMasked ? ['setup', 'step'] : ['setup', 'swap', 'step']);
  allowSections(conversion, ['convert', 'invert']);
  if (protection) allowSections(protection, ['randomise', 'exchange']);

  const [setup, step] = ['setup', 'step'].map((name) => sectionOf(ladder, name));
  const assigned = setup.statements.filter(({ expression }) => expression.kind !== 'test');
  const variables = [...new Set(assigned.map(({ target }) => target))];
  const joined = (own: Section, ...parts: Section[]): Section => ({
    ...own,
    statements: parts.flatMap(({ statements }) => statements),
  });
  const wholeSetup = protection ? joined(setup, setup, sectionOf(protection, 'randomise')) : setup;
  const wholeStep = isMasked ? joined(step, sectionOf(protection, 'exchange'), step) : step;

  const random = protection ? [LAMBDA] : [];
  const taken = ['x', 'y', ...KEY_FLAGS, ...random];
  const operands = [...OPERANDS, ...random, ...spareNames(listings, constantRoom(protect), taken)];
  const outside = { fieldBits, readOnly: operands, inputs: operands };
  const inside = { ...outside, inputs: [...operands, ...variables], flags: KEY_FLAGS };
  const swap = ladder.sections.find(({ name }) => name === 'swap');
  const convert = lower(sectionOf(conversion, 'convert'), { ...inside, outputs: RESULTS });
  if (!convert.operations.some(({ flag }) => flag === INFINITY)) {
    const problem = `The section "convert" must set the flag "${INFINITY}".`;
    throw new ListingError(problem, convert.section.source);
  }
  return {
    listings,
    operands,
    variables,
    setup: lower(wholeSetup, { ...outside, outputs: variables }),
    swap: swap && lower(swap, { ...inside, outputs: variables }),
    step: lower(wholeStep, {
      ...inside,
      flags: isMasked ? ['swap', MASK] : KEY_FLAGS,
      outputs: variables,
    }),
    convert,
    invert: lower(sectionOf(conversion, 'invert'), { ...outside, outputs: [RESULTS[0]] }),
  };
}
