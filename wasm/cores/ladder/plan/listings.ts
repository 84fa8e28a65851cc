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
} from '#microcode';

export const OPERANDS = ['x', 'y', 'b'];
/** The bus has eight addresses. */
export const CONSTANT_ROOM = { b: 'b', spare: 4 };
export const KEY_FLAGS = ['bit', 'swap'];
export const RESULTS = ['x3', 'y3'];
export const INFINITY = 'infinity';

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

export function readListings(loop: ListingText, ending: ListingText, fieldBits: number): Dataflows {
  const ladder = parseListing(loop.file, loop.text);
  const conversion = parseListing(ending.file, ending.text);
  allowSections(ladder, ['setup', 'swap', 'step']);
  allowSections(conversion, ['convert', 'invert']);

  const setup = sectionOf(ladder, 'setup');
  const assigned = setup.statements.filter(({ expression }) => expression.kind !== 'test');
  const variables = [...new Set(assigned.map(({ target }) => target))];
  const listings = [ladder, conversion];
  const operands = [...OPERANDS, ...spareNames(listings, CONSTANT_ROOM, ['x', 'y', ...KEY_FLAGS])];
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
    setup: lower(setup, { ...outside, outputs: variables }),
    swap: swap && lower(swap, { ...inside, outputs: variables }),
    step: lower(sectionOf(ladder, 'step'), { ...inside, outputs: variables }),
    convert,
    invert: lower(sectionOf(conversion, 'invert'), { ...outside, outputs: [RESULTS[0]] }),
  };
}
