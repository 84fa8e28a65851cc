/** `{{expression}}` and `{{expression as format}}` in prose. */
import { InputError, quote } from '#base';
import { toExponents } from '#math';
import { parseExpression, type Expression, type Quantity, type Value } from './expression';
import { at, matchesIn, proseOf, type Place, type Step } from './lesson';

export const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

function decimal(value: Quantity): string {
  const number = Number(value);
  if (typeof value === 'bigint') return WHOLE.format(value);
  return (Math.abs(number) >= 100 ? WHOLE : THREE_DIGITS).format(number);
}

function polynomialTex(value: Quantity): string {
  const term = (power: number): string => ['1', 'x'][power] ?? `x^{${power}}`;
  const powers = toExponents(BigInt(value)).sort((p, q) => q - p);
  return powers.map(term).join(' + ') || '0';
}

const FORMATS = {
  dec: decimal,
  whole: (value: Quantity) => WHOLE.format(Number(value)),
  hex: (value: Quantity) => BigInt(value).toString(16),
  bin: (value: Quantity) => BigInt(value).toString(2),
  poly: polynomialTex,
  percent: (value: Quantity) => `${WHOLE.format(100 * Number(value))}%`,
};

export type Format = keyof typeof FORMATS;

export interface Placeholder {
  readonly expression: Expression;
  readonly format?: Format;
}

export function parsePlaceholder(source: string): Placeholder {
  const [expression, format] = source.trim().split(/\s+as\s+/);
  if (format !== undefined && !Object.hasOwn(FORMATS, format)) {
    const known = Object.keys(FORMATS).join(', ');
    throw new InputError(`Unknown format ${quote(format)}. Choose from ${known}.`);
  }
  return { expression: parseExpression(expression), format: format as Format | undefined };
}

export interface Formatted {
  /** TeX if the format is `poly`. */
  readonly text: string;
  readonly format: Format | 'infinity';
}

/** Bit patterns are written in hex unless a format is named. */
export function formatValue(value: Value, chosen?: Format): Formatted {
  if (value === null) return { text: '∞', format: 'infinity' };
  const format = chosen ?? (typeof value === 'bigint' ? 'hex' : 'dec');
  return { text: FORMATS[format](value), format };
}

/** Every expression of a step: in its prose, its claims, its answer and its task. */
export function expressionsOf(step: Step): { expression: Expression; place: Place }[] {
  const { question, task } = step;
  const solved = Object.values(task?.solution?.settings ?? {}).map((text) => ({
    text,
    place: task!.solution!.place,
  }));
  const quoted = [...proseOf(step), ...solved]
    .flatMap((prose) => matchesIn(prose, PLACEHOLDER))
    .map(({ found, place }) => ({ ...at(place, () => parsePlaceholder(found)), place }));
  const { parts = [], place } = question?.value ?? {};
  const answered = parts.map((expression) => ({ expression, place: place! }));
  const required = task?.requirements.map(({ condition }) => condition) ?? [];
  return [...quoted, ...step.claims, ...answered, ...required];
}
