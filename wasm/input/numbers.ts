/** Numbers as people paste them. The radix is never guessed. */
import { InputError, quote } from '#base';
import { fromExponents } from '#math';

/** Far beyond any operand, and small enough to refuse a stray paste at once. */
const MAX_CHARACTERS = 20_000;
const MAX_EXPONENT = 9999;
const SEPARATORS = /[\s:_\u200b\ufeff]/g;
/** A longer text may be a private key, which no message repeats. */
const MAX_QUOTED_CHARACTERS = 20;
/** `{ 4, 107 }`, `0x04, 0x6b` or `\x04\x6b`, without their spaces. */
const ARRAY = /[{[]\d\w*,\d|0x[\da-f]+[ul]*,?0x|\\x[\da-f]{2}/;

const RADIXES = {
  h: { name: 'hex', prefix: '0x', stranger: /[^0-9a-f]/u },
  d: { name: 'decimal', prefix: '', stranger: /[^0-9]/u },
  o: { name: 'octal', prefix: '0o', stranger: /[^0-7]/u },
  b: { name: 'binary', prefix: '0b', stranger: /[^01]/u },
} as const;

type Radix = keyof typeof RADIXES;

/** Verilog's 8'hc8, and VHDL's 8x"c8" and 16#c8#. */
const LITERALS = [
  /^(?<bits>\d*)['’](?<base>[hdob])(?<digits>.*)$/,
  /^(?<bits>\d*)u?(?<base>[xdob])["“”](?<digits>.*)["“”]$/,
  /^(?<base>16|10|8|2)#(?<digits>.*)#$/,
];
const VHDL_BASES: Record<string, Radix> = { x: 'h', 16: 'h', 10: 'd', 8: 'o', 2: 'b' };

function splitLiteral(text: string): { bits?: string; radix: Radix; digits: string } | undefined {
  const parts = LITERALS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { bits, base, digits } = parts;
  return { bits, radix: VHDL_BASES[base] ?? base, digits };
}

const quoteIfShort = (text: string, otherwise: string): string =>
  text.length > MAX_QUOTED_CHARACTERS ? otherwise : quote(text);

export function looksLikeArray(text: string): boolean {
  return ARRAY.test(text.slice(0, MAX_CHARACTERS).replace(/\s/g, '').toLowerCase());
}

/** C's arrays hold bytes or words, in either order, and nothing in them says which. */
export const ARRAY_REFUSAL =
  'is an array as C writes it, whose order is not known. Write the hex digits alone, the most significant first';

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
    if (looksLikeArray(this.compact)) this.refuse(ARRAY_REFUSAL);
    if (/^\d+([.,]\d+e\+?|e\+)\d+$/.test(this.compact)) {
      this.refuse(
        'is in scientific notation, so its digits are lost; in a spreadsheet, format the column as text',
      );
    }
  }

  refuse(reason: string): never {
    const subject = quoteIfShort(this.text.trim(), 'the text');
    throw new InputError(`${this.name}: ${subject} ${reason}.`, this.name);
  }

  digits(digits: string, radix: Radix): bigint {
    const { name, prefix, stranger } = RADIXES[radix];
    if (digits === '') this.refuse('has no digits');
    const found = stranger.exec(digits);
    if (found) this.refuse(`is not a ${name} number: ${quote(found[0])} is no ${name} digit`);
    return BigInt(prefix + digits);
  }

  literal(): bigint | undefined {
    if (/^x[\da-f]{2,}$/.test(this.compact)) {
      this.refuse(`lacks the quotes of VHDL's x"…", which a shell removes; write 0x in place of x`);
    }
    const literal = splitLiteral(this.compact);
    if (!literal) return undefined;
    const value = this.digits(literal.digits, literal.radix);
    if (literal.bits && value.toString(2).length > Number(literal.bits)) {
      this.refuse(`does not fit the ${literal.bits} bits that it declares`);
    }
    return value;
  }

  polynomial(): bigint | undefined {
    const plain = this.compact.replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, (power) => `^${power.normalize('NFKC')}`);
    if (!/^x|\+/.test(plain)) return undefined;
    const exponents = plain.split('+').map((term) => {
      const match = /^(?:1|(x)(?:(?:\^|\*\*)(\d+))?)$/.exec(term);
      if (!match)
        this.refuse(
          `is not a polynomial such as x^7+x+1: look at the term ${quoteIfShort(term, `of ${term.length} characters`)}`,
        );
      return match[1] ? Number(match[2] ?? 1) : 0;
    });
    if (Math.max(...exponents) > MAX_EXPONENT) this.refuse(`has an exponent above ${MAX_EXPONENT}`);
    if (new Set(exponents).size < exponents.length) this.refuse('has the same term twice');
    return fromExponents(exponents);
  }
}

/**
 * Hex with or without 0x and separators, a literal of Verilog (`8'd200`) or VHDL (`x"c8"`), or a
 * polynomial (`x^7+x+1`).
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
  return number.literal() ?? number.polynomial() ?? number.digits(compact.replace(/^0x/, ''), 'h');
}

/** Hex, plain or as a literal, as lower-case digits with their leading zeros. */
export function parseHexDigits(text: string, name: string): string {
  const number = new NumberText(text, name);
  const literal = splitLiteral(number.compact);
  const digits = literal?.radix === 'h' ? literal.digits : number.compact.replace(/^0x/, '');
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
