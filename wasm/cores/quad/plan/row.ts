/** One cycle of the processor: a line of the listing, reduced to sums of terms around one product. */
import {
  formatExpression,
  formatName,
  ListingError,
  type Expression,
  type SourceLine,
  type Statement,
} from '#microcode';

export const BANKS = ['A', 'B', 'C'];

/** `word` counts from 0, so RB3 is word 2 of bank 1. */
export interface Register {
  readonly name: string;
  readonly bank: number;
  readonly word: number;
}

/** `timesA` marks a term that counts only if the curve constant a is 1. */
export type Term = { readonly timesA?: boolean } & (
  | { readonly kind: 'register'; readonly register: Register; readonly shift: number }
  | { readonly kind: 'product' | 'power' | 'one' }
);

export interface RowResult {
  readonly target: Register;
  readonly terms: readonly Term[];
  readonly label: string;
}

export interface Row {
  readonly results: readonly RowResult[];
  readonly product?: {
    readonly a: readonly Term[];
    readonly b: readonly Term[];
    readonly label: string;
  };
  /** A pass through so many links of the cascade. */
  readonly power?: {
    readonly base: readonly Term[];
    readonly links: number;
    readonly label: string;
  };
  readonly source: SourceLine;
  /** In an inversion: the index of its entry in the addition chain. */
  readonly link?: number;
  /** With a multiplier of several cycles, a line is a row for each. Only the last one writes. */
  readonly part?: 'start' | 'wait' | 'finish';
}

export interface Cascade {
  readonly length: number;
  /** 2 for quads, 1 for squarers. */
  readonly squaringsPerLink: number;
}

/** Every read port can have a squarer and a quad of its own. */
const MAX_PORT_SHIFT = 2;

export function registerOf(name: string, source: SourceLine): Register {
  const [, bank, word] = /^R([ABC])([1-4])$/.exec(name) ?? [];
  if (!bank) {
    throw new ListingError(
      `"${name}" is no register. They are RA1 to RA4, RB1 to RB4 and RC1 to RC4.`,
      source,
    );
  }
  return { name, bank: BANKS.indexOf(bank), word: Number(word) - 1 };
}

export function termOf(register: Register, shift = 0): Term {
  return { kind: 'register', register, shift };
}

class RowReader {
  product: Row['product'];
  power: Row['power'];

  constructor(
    private readonly cascade: Cascade,
    private readonly source: SourceLine,
  ) {}

  /** @param late whether the sum comes after the multiplier and the cascade. */
  terms(expression: Expression, late: boolean): Term[] {
    switch (expression.kind) {
      case 'name':
        return [termOf(registerOf(expression.name, this.source))];
      case 'constant':
        return expression.value ? [{ kind: 'one' }] : [];
      case 'add':
        return [...this.terms(expression.left, late), ...this.terms(expression.right, late)];
      case 'multiply':
        return this.multiply(expression, late);
      case 'square':
        return this.square(expression, late);
      case 'choice': {
        if (expression.flag !== 'a') this.fail(`Unknown flag "${expression.flag}". Known here: a.`);
        const [ifSet, ifClear] = [expression.ifSet, expression.ifClear].map((side) =>
          this.terms(side, late),
        );
        // a ? s : t is t + a·(s + t), and a·a = a.
        return [...ifClear, ...[...ifSet, ...ifClear].map((term) => ({ ...term, timesA: true }))];
      }
      case 'inverse':
        return this.fail('inverse() takes a whole line, such as "RC1 = inverse(RC1)".');
      default:
        return this.fail('This processor has no flags to set.');
    }
  }

  private fail(problem: string): never {
    throw new ListingError(problem, this.source);
  }

  private multiply(
    expression: Expression & { left: Expression; right: Expression },
    late: boolean,
  ): Term[] {
    const label = formatExpression(expression);
    if (!late || (this.product && this.product.label !== label)) {
      this.fail('A line is one cycle, so it has one product, which can only be added to.');
    }
    this.product = {
      a: this.terms(expression.left, false),
      b: this.terms(expression.right, false),
      label,
    };
    return [{ kind: 'product' }];
  }

  private square(expression: Expression & { kind: 'square' }, late: boolean): Term[] {
    const { of, shift, count } = expression;
    if (count) this.fail(`Unknown counter "${count}".`);
    const base = this.terms(of, false);
    const raised = base.map((term) =>
      'shift' in term ? { ...term, shift: term.shift + shift } : term,
    );
    if (raised.every((term) => !('shift' in term) || term.shift <= MAX_PORT_SHIFT)) return raised;

    const { length, squaringsPerLink } = this.cascade;
    const links = shift / squaringsPerLink;
    if (!late || this.power || !Number.isInteger(links) || links > length) {
      this.fail(
        `A power above 4 needs the cascade, which raises one value a line to ${2 ** squaringsPerLink}^n ` +
          `for n up to ${length}, and cannot feed the multiplier.`,
      );
    }
    this.power = { base, links, label: formatExpression(expression) };
    return [{ kind: 'power' }];
  }
}

/** @param statements those of one line. */
export function rowOf(statements: readonly Statement[], cascade: Cascade): Row {
  const { source } = statements[0];
  const reader = new RowReader(cascade, source);
  const results = statements.map(({ target, expression }) => ({
    target: registerOf(target, source),
    terms: reader.terms(expression, true),
    label: `${formatName(target)} = ${formatExpression(expression)}`,
  }));
  if (results.length > 2 || results[0].target.bank === results[1]?.target.bank) {
    throw new ListingError('A line can write two registers, of different banks.', source);
  }
  return { results, product: reader.product, power: reader.power, source };
}

/** The multiplier's two operands, the cascade's operand, and the two results. */
export function sumsOf({ product, power, results }: Row): (readonly Term[])[] {
  return [product?.a, product?.b, power?.base, results[0]?.terms, results[1]?.terms].map(
    (terms) => terms ?? [],
  );
}

export function registerTerms(terms: readonly Term[]): (Term & { kind: 'register' })[] {
  return terms.filter((term) => term.kind === 'register');
}
