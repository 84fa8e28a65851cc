/** The sections of the listings, checked and broken into operations. */
import {
  allowSections,
  ListingError,
  lower,
  parseListing,
  sectionOf,
  type Dataflow,
} from '#microcode';

/** The registers that the bus loads. The working registers are numbered on from them. */
export const OPERANDS = ['x', 'y', 'b'];
export const KEY_FLAGS = ['bit', 'swap'];
export const RESULTS = ['x3', 'y3'];
export const INFINITY = 'infinity';

export interface ListingText {
  readonly file: string;
  readonly text: string | undefined;
}

export interface Dataflows {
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
  const outside = { fieldBits, readOnly: OPERANDS, inputs: OPERANDS };
  const inside = { ...outside, inputs: [...OPERANDS, ...variables], flags: KEY_FLAGS };
  const swap = ladder.sections.find(({ name }) => name === 'swap');
  const convert = lower(sectionOf(conversion, 'convert'), { ...inside, outputs: RESULTS });
  if (!convert.operations.some(({ flag }) => flag === INFINITY)) {
    const problem = `The section "convert" must set the flag "${INFINITY}".`;
    throw new ListingError(problem, convert.section.source);
  }
  return {
    variables,
    setup: lower(setup, { ...outside, outputs: variables }),
    swap: swap && lower(swap, { ...inside, outputs: variables }),
    step: lower(sectionOf(ladder, 'step'), { ...inside, outputs: variables }),
    convert,
    invert: lower(sectionOf(conversion, 'invert'), { ...outside, outputs: [RESULTS[0]] }),
  };
}
