/** Exact values of any width as text, and back. */
import { InputError, quote } from '#base';
import { bitLength, toExponents, toHex } from '#math';

const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Keeps both ends, since the low digits tell values apart and the high ones show their size. */
export function shorten(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const kept = Math.max(0, maxChars - 1);
  const head = Math.floor(kept / 2);
  return `${text.slice(0, head)}…${text.slice(text.length - (kept - head))}`;
}

export function shortHex(value: bigint, width: number, maxChars: number): string {
  return shorten(toHex(value, width), maxChars);
}

export function formatBinary(value: bigint, width: number): string {
  return value.toString(2).padStart(width, '0');
}

function formatTerm(exponent: number): string {
  if (exponent < 2) return exponent ? 'x' : '1';
  return `x${[...String(exponent)].map((digit) => SUPERSCRIPT_DIGITS[Number(digit)]).join('')}`;
}

/** `x⁴ + x + 1` */
export function formatPolynomial(value: bigint): string {
  return toExponents(value).map(formatTerm).join(' + ') || '0';
}

/** Reads `x⁴ + x + 1` and `x^4 + x + 1`. Null if the text is no polynomial of `width` bits. */
export function parsePolynomial(text: string, width: number): bigint | null {
  const plain = text
    .replace(/\s/g, '')
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]/g, (digit) => String(SUPERSCRIPT_DIGITS.indexOf(digit)));
  let value = 0n;
  for (const term of plain.split('+')) {
    if (term === '0') continue;
    const match = /^(?:1|x(?:\^?(\d+))?)$/i.exec(term);
    if (!match) return null;
    const exponent = term === '1' ? 0 : Number(match[1] ?? 1);
    if (exponent >= width) return null;
    value ^= 1n << BigInt(exponent);
  }
  return value;
}

const RADIXES = {
  hex: { digits: /^[0-9a-f]+$/, prefix: '0x' },
  binary: { digits: /^[01]+$/, prefix: '0b' },
  decimal: { digits: /^\d+$/, prefix: '' },
} as const;

export type Radix = keyof typeof RADIXES;

/** Reads digits in `radix`, or in hex after `0x`. */
export function parseValue(text: string, radix: Radix, width: number): bigint {
  const plain = text.replace(/[\s_]/g, '').toLowerCase();
  const used = plain.startsWith('0x') ? 'hex' : radix;
  const { digits, prefix } = RADIXES[used];
  const bare = plain.startsWith(prefix) ? plain.slice(prefix.length) : plain;
  if (!digits.test(bare)) throw new InputError(`${quote(text)} is not a ${used} number.`);
  const value = BigInt(prefix + bare);
  const bits = bitLength(value);
  if (bits > width) {
    throw new InputError(`${quote(text)} needs ${bits} bits, but the signal has ${width}.`);
  }
  return value;
}
