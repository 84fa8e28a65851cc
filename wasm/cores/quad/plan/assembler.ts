/** quad.ucode to control words. */
import {
  allowSections,
  compress,
  constantName,
  ListingError,
  parseListing,
  sectionOf,
  spareNames,
  type Listing,
  type RomWord,
  type Section,
} from '#microcode';
import { inversionOf, type ChainLink } from './inversion';
import {
  BANKS,
  registerOf,
  registerTerms,
  rowOf,
  sumsOf,
  type Cascade,
  type Register,
  type Row,
  type Term,
} from './row';

export const LISTING = 'cores/quad/quad.ucode';
export const CONSTANT_ROOM = { b: 'RB4', spare: 0 };
export const SECTIONS = [
  ...['clear', 'copy', 'double', 'double_any_a', 'compare', 'add', 'add_any_a'],
  ...['invert_z', 'convert', 'invert'],
] as const;
export type SectionName = (typeof SECTIONS)[number];

/** Each read port as it is, squared, and squared twice; then the results of the units, and 1. */
export const PORT_TERMS = BANKS.flatMap((bank) =>
  [0, 1].flatMap((port) => ['', 'Squared', 'Quad'].map((power) => `${bank}${port}${power}`)),
);
export const TERMS = [...PORT_TERMS, 'Product', 'Power', 'One'];
/** In the order of `sumsOf`. */
export const SUMS = ['a', 'b', 'base', 'result0', 'result1'];
/** The bus writes as far as RA3 and RB4. */
const LEAST_BANK_WORDS = [3, 4, 1];

export interface Routine {
  readonly rows: readonly Row[];
  /** Of its inversion, if it has one. */
  readonly chain: readonly ChainLink[];
}

export interface ControlWord extends RomWord {
  /** Those of the two sets of sums are masks of `TERMS`. */
  readonly fields: Readonly<Record<string, number>>;
  readonly section?: SectionName;
  /** The index of its first row in the section. */
  readonly offset: number;
}

export interface Program {
  readonly listing: Listing;
  /** The cycles of a line that has a product. */
  readonly productCycles: number;
  readonly cascade: Cascade;
  readonly routines: Readonly<Record<SectionName, Routine>>;
  /** Word 0 does nothing. */
  readonly words: readonly ControlWord[];
  /** The bits of a word that are neither always 0 nor the copy of another, and so need a register. */
  readonly distinctBits: number;
  /** For each sum, a mask of the terms that it ever holds. */
  readonly wired: readonly number[];
  readonly bankWords: readonly number[];
}

function routineOf(section: Section, fieldBits: number, cascade: Cascade): Routine {
  const { statements } = section;
  if (statements.length === 0) throw new ListingError('A section needs a line.', section.source);
  const pinned = section.minCycles > 0 ? section : statements.find(({ pin }) => pin);
  if (pinned)
    throw new ListingError('Each line is a cycle here, so "@" has no use.', pinned.source);
  const rows: Row[] = [];
  let chain: readonly ChainLink[] = [];
  for (const source of new Set(statements.map((statement) => statement.source))) {
    const line = statements.filter((statement) => statement.source === source);
    const [{ target, expression }] = line;
    if (line.length === 1 && expression.kind === 'inverse' && expression.of.kind === 'name') {
      const [result, operand] = [target, expression.of.name].map((name) =>
        registerOf(name, source),
      );
      const inversion = inversionOf({ target: result, operand, source }, fieldBits, cascade);
      rows.push(...inversion.rows);
      chain = inversion.chain;
    } else {
      rows.push(rowOf(line, cascade));
    }
  }
  return { rows, chain };
}

function stretched({ rows, chain }: Routine, productCycles: number): Routine {
  const partsOf = (row: Row): Row[] => [
    { ...row, part: 'start' },
    ...Array<Row>(productCycles - 2).fill({ ...row, part: 'wait' }),
    { ...row, part: 'finish' },
  ];
  return {
    chain,
    rows: rows.flatMap((row) => (row.product && productCycles > 1 ? partsOf(row) : row)),
  };
}

export const writes = ({ part = 'finish' }: Row): boolean => part === 'finish';

/** For each bank, the registers on its ports. Port 0 takes the higher power, so squarers are shared. */
function portsOf(row: Row): Register[][] {
  const terms = registerTerms(sumsOf(row).flat()).sort((a, b) => b.shift - a.shift);
  return BANKS.map((name, bank) => {
    const own = terms.map(({ register }) => register).filter((register) => register.bank === bank);
    const distinct = [...new Map(own.map((register) => [register.word, register])).values()];
    if (distinct.length > 2) {
      throw new ListingError(
        `Bank ${name} has two read ports, and this line needs ${distinct.length}.`,
        row.source,
      );
    }
    return distinct;
  });
}

function maskOf(terms: readonly Term[], ports: readonly Register[][]): number {
  const indexOf = (term: Term): number => {
    if (term.kind !== 'register') return TERMS.indexOf(constantName(term.kind));
    const { bank, word } = term.register;
    return 3 * (2 * bank + ports[bank].findIndex((port) => port.word === word)) + term.shift;
  };
  return terms.reduce((mask, term) => mask ^ (1 << indexOf(term)), 0);
}

/** Also notes in `wired` the terms that the row uses. */
function rowFields(row: Row, wired: number[]): ControlWord['fields'] {
  const ports = portsOf(row);
  const fields: Record<string, number> = {
    'word_o.count': row.power?.links ?? 0,
    'word_o.multiplies': Number(row.part === 'start'),
  };
  BANKS.forEach((name, bank) => {
    const result = row.results.findIndex(({ target }) => target.bank === bank);
    const controls = {
      read0: ports[bank][0]?.word ?? 0,
      read1: ports[bank][1]?.word ?? 0,
      write: Number(result >= 0 && writes(row)),
      takes_result1: Number(result === 1),
      word: row.results[result]?.target.word ?? 0,
    };
    for (const [control, value] of Object.entries(controls))
      fields[`word_o.banks.${name.toLowerCase()}.${control}`] = value;
  });
  sumsOf(row).forEach((terms, sum) => {
    for (const [output, timesA] of Object.entries({ terms_o: false, times_a_o: true })) {
      const mask = maskOf(
        terms.filter((term) => Boolean(term.timesA) === timesA),
        ports,
      );
      wired[sum] |= mask;
      fields[`${output}.${SUMS[sum]}`] = mask;
    }
  });
  return fields;
}

function distinctColumns(words: readonly ControlWord[]): number {
  const columns = Object.keys(words[0].fields).flatMap((field) => {
    const values = words.map(({ fields }) => fields[field]);
    const length = 32 - Math.clz32(Math.max(...values));
    return Array.from({ length }, (_, bit) => values.map((value) => (value >> bit) & 1).join(''));
  });
  return new Set(columns.filter((column) => column.includes('1'))).size;
}

export function assemble(
  text: string | undefined,
  fieldBits: number,
  cascade: Cascade,
  productCycles = 1,
): Program {
  const listing = parseListing(LISTING, text);
  allowSections(listing, SECTIONS);
  spareNames([listing], CONSTANT_ROOM);
  const routines = Object.fromEntries(
    SECTIONS.map((name) => [
      name,
      stretched(routineOf(sectionOf(listing, name), fieldBits, cascade), productCycles),
    ]),
  ) as Record<SectionName, Routine>;

  const wired = SUMS.map(() => 0);
  const runs = SECTIONS.flatMap((section) =>
    compress(
      routines[section].rows.map((row, offset) => {
        return { fields: rowFields(row, wired), cycles: 1, sources: [row.source], section, offset };
      }),
    ),
  );
  const words = runs.map((run, index) => {
    const last = Number(runs[index + 1]?.section !== run.section);
    return {
      ...run,
      fields: { ...run.fields, 'word_o.repeats': run.cycles - 1, 'word_o.last': last },
    };
  });

  const bankWords = [...LEAST_BANK_WORDS];
  for (const row of SECTIONS.flatMap((name) => routines[name].rows)) {
    const read = registerTerms(sumsOf(row).flat()).map(({ register }) => register);
    for (const { bank, word } of [...read, ...row.results.map(({ target }) => target)]) {
      bankWords[bank] = Math.max(bankWords[bank], word + 1);
    }
  }
  const idle = { fields: {}, cycles: 1, sources: [], offset: 0 };
  return {
    listing,
    productCycles,
    cascade,
    routines,
    words: [idle, ...words],
    distinctBits: distinctColumns(words),
    wired,
    bankWords,
  };
}

/** A mask of the read ports' terms that some sum needs. */
export function neededTerms({ wired }: Program): number {
  return wired.reduce((all, mask) => all | mask) & ((1 << PORT_TERMS.length) - 1);
}
