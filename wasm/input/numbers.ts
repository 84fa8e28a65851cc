/** Numbers as people paste them. The radix is never guessed. */
import { fromExponents } from '../math/polynomial';
import { InputError, quote } from './input-error';

/** Far beyond any operand, and small enough to refuse a stray paste at once. */
const MAX_CHARACTERS = 20_000;
const MAX_EXPONENT = 9999;
const SEPARATORS = /[\s:_\u200b\ufeff]/g;

const RADIXES = {
  h: { name: 'hex', prefix: '0x', stranger: /[^0-9a-f]/u },
  d: { name: 'decimal', prefix: '', stranger: /[^0-9]/u },
  o: { name: 'octal', prefix: '0o', stranger: /[^0-7]/u },
  b: { name: 'binary', prefix: '0b', stranger: /[^01]/u },
} as const;

type Radix = keyof typeof RADIXES;

class NumberText {
  /** In lower case, without separators. */
  readonly compact: string;

  constructor(
    private readonly text: string,
    private readonly name: string,
  ) {
    if (text.length > MAX_CHARACTERS) {
      throw new InputError(`${name} is longer than ${MAX_CHARACTERS} characters.`, name);
    }
    this.compact = text.replace(SEPARATORS, '').toLowerCase();
    if (this.compact === '') throw new InputError(`${name} is empty.`, name);
    if (/^[-−]/.test(this.compact)) this.refuse('is negative');
    if (/^\d+([.,]\d+e\+?|e\+)\d+$/.test(this.compact)) {
      this.refuse(
        'is in scientific notation, so its digits are lost; in a spreadsheet, format the column as text',
      );
    }
  }

  refuse(reason: string): never {
    throw new InputError(`${this.name}: ${quote(this.text.trim())} ${reason}.`, this.name);
  }

  digits(digits: string, radix: Radix): bigint {
    const { name, prefix, stranger } = RADIXES[radix];
    if (digits === '') this.refuse('has no digits');
    const found = stranger.exec(digits);
    if (found) this.refuse(`is not a ${name} number: ${quote(found[0])} is no ${name} digit`);
    return BigInt(prefix + digits);
  }

  verilogLiteral(): bigint | undefined {
    const match = /^(\d*)['’]([hdob])(.*)$/.exec(this.compact);
    if (!match) return undefined;
    const value = this.digits(match[3], match[2] as Radix);
    if (match[1] && value.toString(2).length > Number(match[1])) {
      this.refuse(`does not fit the ${match[1]} bits that it declares`);
    }
    return value;
  }

  polynomial(): bigint | undefined {
    const plain = this.compact.replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, (power) => `^${power.normalize('NFKC')}`);
    if (!/^x|\+/.test(plain)) return undefined;
    const exponents = plain.split('+').map((term) => {
      const match = /^(?:1|(x)(?:(?:\^|\*\*)(\d+))?)$/.exec(term);
      if (!match)
        this.refuse(`is not a polynomial such as x^7+x+1: look at the term ${quote(term)}`);
      return match[1] ? Number(match[2] ?? 1) : 0;
    });
    if (Math.max(...exponents) > MAX_EXPONENT) this.refuse(`has an exponent above ${MAX_EXPONENT}`);
    if (new Set(exponents).size < exponents.length) this.refuse('has the same term twice');
    return fromExponents(exponents);
  }
}

/**
 * Hex with or without 0x and separators, a Verilog literal (`8'd200`) or a polynomial (`x^7+x+1`).
 * @param name of the input, for messages.
 */
export function parseNumber(text: string, name: string): bigint {
  const number = new NumberText(text, name);
  const { compact } = number;
  if (/^0b[01]+$/.test(compact)) {
    throw new InputError(
      `${name}: ${quote(text.trim())} is ambiguous. Is it binary or hex? ` +
        `Write 'b${compact.slice(2, 18)} for binary, or 0x${compact.slice(0, 18)} for hex.`,
      name,
    );
  }
  return (
    number.verilogLiteral() ?? number.polynomial() ?? number.digits(compact.replace(/^0x/, ''), 'h')
  );
}

/** Plain hex as lower-case digits, with its leading zeros. */
export function parseHexDigits(text: string, name: string): string {
  const number = new NumberText(text, name);
  const digits = number.compact.replace(/^0x/, '');
  number.digits(digits, 'h');
  return digits;
}

export function parseDecimal(text: string, name: string): bigint {
  const number = new NumberText(text, name);
  return number.digits(number.compact, 'd');
}

export function parseBinary(text: string, name: string): bigint {
  const number = new NumberText(text, name);
  return number.digits(number.compact.replace(/^0b/, ''), 'b');
}

/** Hex that `parseNumber` reads back: padded digits such as 0b11 would look like binary. */
export function writeNumber(value: bigint): string {
  return value.toString(16);
}
