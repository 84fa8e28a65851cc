/** A listing: named sections of statements such as `p = Xa * Zd`. */
import type { Field } from '#math';
import type { Expression } from './expression';
import { LineParser } from './parser';
import { ListingError, type SourceLine } from './source';

export interface Statement {
  readonly target: string;
  readonly expression: Expression;
  /** The cycle, counted from 1, in which the statement's last operation must start. */
  readonly pin?: number;
  readonly source: SourceLine;
}

export interface Section {
  readonly name: string;
  readonly statements: readonly Statement[];
  /** The least length, from a line such as `@14 wait`. */
  readonly minCycles: number;
  readonly source: SourceLine;
}

export interface Listing {
  readonly file: string;
  readonly sections: readonly Section[];
  /** The statements of the section `constants`, which the hardware does not run. */
  readonly constants: readonly Statement[];
}

const CONSTANTS = 'constants';

interface OpenSection extends Section {
  statements: Statement[];
  minCycles: number;
}

function parseLine(text: string, source: SourceLine, section: OpenSection, isPrime: boolean): void {
  const parser = new LineParser(text, source, section.name === CONSTANTS, isPrime);
  const pin = parser.pin();
  if (pin && parser.accept('wait')) {
    section.minCycles = Math.max(section.minCycles, pin);
  } else {
    do {
      const target = parser.name();
      parser.expect('=');
      section.statements.push({ target, expression: parser.formula(), pin, source });
    } while (parser.accept(';'));
  }
  parser.end();
}

export function parseListing(
  file: string,
  text: string | undefined,
  fieldKind: Field['kind'] = 'binary',
): Listing {
  if (text === undefined) throw new ListingError('This listing is missing.', { file, line: 1 });
  const sections: OpenSection[] = [];
  text.split('\n').forEach((written, index) => {
    const source = { file, line: index + 1 };
    const code = written.split('#')[0].trim();
    const name = /^([A-Za-z]\w*):$/.exec(code)?.[1];
    if (name) {
      if (sections.some((section) => section.name === name)) {
        throw new ListingError(`There is already a section "${name}".`, source);
      }
      sections.push({ name, statements: [], minCycles: 0, source });
    } else if (code) {
      const section = sections.at(-1);
      if (!section) throw new ListingError('Open a section first, such as "step:".', source);
      parseLine(code, source, section, fieldKind === 'prime');
    }
  });
  return {
    file,
    sections: sections.filter(({ name }) => name !== CONSTANTS),
    constants: sections.find(({ name }) => name === CONSTANTS)?.statements ?? [],
  };
}

export function sectionOf({ file, sections }: Listing, name: string): Section {
  const section = sections.find((candidate) => candidate.name === name);
  if (!section) throw new ListingError(`The section "${name}:" is missing.`, { file, line: 1 });
  return section;
}

/** Refuses sections that the hardware would never run. */
export function allowSections({ sections }: Listing, names: readonly string[]): void {
  const stray = sections.find(({ name }) => !names.includes(name));
  if (!stray) return;
  throw new ListingError(
    `Unknown section "${stray.name}". This core runs ${names.join(', ')}.`,
    stray.source,
  );
}
