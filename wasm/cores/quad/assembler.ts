/** quad.ucode to control words, in the layout that quad_sequencer.sv unpacks. */
import {
  allowSections,
  compress,
  indexBits,
  ListingError,
  packFields,
  parseListing,
  sectionOf,
  type Field,
  type RomWord,
  type Section,
} from '../../microcode';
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
export const SECTIONS = [
  ...['clear', 'copy', 'double', 'double_any_a', 'compare', 'add', 'add_any_a'],
  ...['invert_z', 'convert', 'invert'],
] as const;
export type SectionName = (typeof SECTIONS)[number];

/** From quad_pkg.sv. */
export const PORT_TERMS = 18;
export const TERMS = 21;
export const SUMS = 5;
const OTHER_TERMS = { product: 18, power: 19, one: 20 };
/** The bus writes as far as RA3 and RB4. */
const LEAST_BANK_WORDS = [3, 4, 1];

export interface Routine {
  readonly rows: readonly Row[];
  /** Of its inversion, if it has one. */
  readonly chain: readonly ChainLink[];
}

export interface ControlWord extends RomWord {
  readonly section?: SectionName;
  /** The index of its first row in the section. */
  readonly offset: number;
}

export interface Program {
  readonly cascade: Cascade;
  readonly routines: Readonly<Record<SectionName, Routine>>;
  /** Word 0 does nothing. */
  readonly words: readonly ControlWord[];
  readonly wordBits: number;
  /** The bits of a word that are neither always 0 nor the copy of another, and so need a register. */
  readonly distinctBits: number;
  readonly repeatBits: number;
  readonly countBits: number;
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
    if (term.kind !== 'register') return OTHER_TERMS[term.kind];
    const { bank, word } = term.register;
    return 3 * (2 * bank + ports[bank].findIndex((port) => port.word === word)) + term.shift;
  };
  return terms.reduce((mask, term) => mask ^ (1 << indexOf(term)), 0);
}

/** Also notes in `wired` the terms that the row uses. */
function rowFields(row: Row, wired: number[]): Field[] {
  const ports = portsOf(row);
  const bankFields = (bank: number): Field[] => {
    const result = row.results.findIndex(({ target }) => target.bank === bank);
    return [
      [ports[bank][1]?.word ?? 0, 2],
      [ports[bank][0]?.word ?? 0, 2],
      [result >= 0, 1],
      [result === 1, 1],
      [row.results[result]?.target.word ?? 0, 2],
    ];
  };
  const masks = (timesA: boolean): Field[] =>
    sumsOf(row)
      .map((terms, sum): Field => {
        const mask = maskOf(
          terms.filter((term) => Boolean(term.timesA) === timesA),
          ports,
        );
        wired[sum] |= mask;
        return [mask, TERMS];
      })
      .reverse();
  return [...[2, 1, 0].flatMap(bankFields), ...masks(true), ...masks(false)];
}

function distinctColumns(words: readonly RomWord[], width: number): number {
  const rows = words.map(({ bits }) => bits.toString(2).padStart(width, '0'));
  const columns = Array.from({ length: width }, (_, bit) => rows.map((row) => row[bit]).join(''));
  return new Set(columns.filter((column) => column.includes('1'))).size;
}

export function assemble(text: string | undefined, fieldBits: number, cascade: Cascade): Program {
  const listing = parseListing(LISTING, text);
  allowSections(listing, SECTIONS);
  const routines = Object.fromEntries(
    SECTIONS.map((name) => [name, routineOf(sectionOf(listing, name), fieldBits, cascade)]),
  ) as Record<SectionName, Routine>;

  const countBits = indexBits(cascade.length + 1);
  const controlBits = countBits + 8 * BANKS.length + 2 * SUMS * TERMS;
  const wired = new Array<number>(SUMS).fill(0);
  const runs = SECTIONS.flatMap((section) =>
    compress(
      routines[section].rows.map((row, offset) => {
        const bits = packFields([[row.power?.links ?? 0, countBits], ...rowFields(row, wired)]);
        return { bits, cycles: 1, sources: [row.source], section, offset };
      }),
    ),
  );
  const repeatBits = indexBits(Math.max(...runs.map(({ cycles }) => cycles)));
  const words = runs.map((run, index) => {
    const isLast = runs[index + 1]?.section !== run.section;
    return {
      ...run,
      bits: packFields([
        [isLast, 1],
        [run.cycles - 1, repeatBits],
        [run.bits, controlBits],
      ]),
    };
  });

  const bankWords = [...LEAST_BANK_WORDS];
  for (const row of SECTIONS.flatMap((name) => routines[name].rows)) {
    const read = registerTerms(sumsOf(row).flat()).map(({ register }) => register);
    for (const { bank, word } of [...read, ...row.results.map(({ target }) => target)]) {
      bankWords[bank] = Math.max(bankWords[bank], word + 1);
    }
  }
  const idle = { bits: 0n, cycles: 1, sources: [], offset: 0 };
  const wordBits = 1 + repeatBits + controlBits;
  return {
    cascade,
    routines,
    words: [idle, ...words],
    wordBits,
    distinctBits: distinctColumns(words, wordBits),
    repeatBits,
    countBits,
    wired,
    bankWords,
  };
}

/** A mask of the read ports' terms that some sum needs. */
export function neededTerms({ wired }: Program): number {
  return wired.reduce((all, mask) => all | mask) & ((1 << PORT_TERMS) - 1);
}
