/** The ways in which a signal's value can be written and read. */
import { InputError, quote } from '#base';
import type { ValueFormat } from '#design';
import { toHex } from '#math';
import {
  formatBinary,
  formatPolynomial,
  parsePolynomial,
  parseValue,
  shorten,
  type Manifest,
  type StateNames,
  type StructField,
} from '#sim';
import { plainText } from '#ui';

export interface Format {
  readonly id: string;
  readonly label: string;
  write(value: bigint): string;
  /** Throws an `InputError`. */
  read(text: string): bigint;
}

/** A core's own format has no parser, but a narrow signal has few enough values to try them all. */
const MAX_SEARCHED_BITS = 12;

function generalFormats(width: number): Format[] {
  function readPolynomial(text: string): bigint {
    const value = parsePolynomial(text, width);
    if (value !== null) return value;
    throw new InputError(`${quote(text)} is not a polynomial of a degree below ${width}.`);
  }
  return [
    {
      id: 'hex',
      label: 'Hex',
      write: (value) => toHex(value, width),
      read: (text) => parseValue(text, 'hex', width),
    },
    {
      id: 'binary',
      label: 'Binary',
      write: (value) => formatBinary(value, width),
      read: (text) => parseValue(text, 'binary', width),
    },
    {
      id: 'decimal',
      label: 'Decimal',
      write: String,
      read: (text) => parseValue(text, 'decimal', width),
    },
    { id: 'polynomial', label: 'Polynomial', write: formatPolynomial, read: readPolynomial },
  ];
}

function stateFormat(states: StateNames, width: number): Format {
  return {
    id: 'state',
    label: 'State name',
    write: (value) => states[Number(value)] ?? String(value),
    read(text) {
      const state = Object.entries(states).find(
        ([, name]) => name.toLowerCase() === text.toLowerCase(),
      );
      if (state) return BigInt(state[0]);
      if (/^\d/.test(text)) return parseValue(text, 'decimal', width);
      const known = Object.values(states).join(', ');
      throw new InputError(`There is no state ${quote(text)}. Choose from ${known}.`);
    },
  };
}

function coreFormat(format: ValueFormat, width: number): Format {
  const write = (value: bigint): string => plainText(format.format(value, width));
  function read(text: string): bigint {
    const candidates = width <= MAX_SEARCHED_BITS ? 1n << BigInt(width) : 0n;
    for (let value = 0n; value < candidates; value++) {
      if (write(value).toLowerCase() === text.toLowerCase()) return value;
    }
    if (/^0x/i.test(text)) return parseValue(text, 'hex', width);
    throw new InputError(`Cannot read ${quote(text)}. Give the bits in hex, after 0x.`);
  }
  return { id: format.id, label: format.label, write, read };
}

/** A struct as those of its fields that are not 0. */
export function fieldsFormat(fields: readonly StructField[], { enums }: Manifest): ValueFormat {
  const describe = (word: bigint, { name, low, width, type = '' }: StructField): string[] => {
    const value = BigInt.asUintN(width, word >> BigInt(low));
    if (value === 0n) return [];
    return [width === 1 ? name : `${name}=${enums[type]?.[Number(value)] ?? toHex(value, 1)}`];
  };
  return {
    id: 'fields',
    label: 'Fields',
    appliesTo: () => true,
    format: (word) => fields.flatMap((field) => describe(word, field)).join(' ') || '0',
  };
}

/** The first is the default: the core's own, else the state's name, else hex. */
export function formatsFor(
  width: number,
  special: { own?: readonly ValueFormat[]; states?: StateNames } = {},
): Format[] {
  return [
    ...(special.own ?? []).map((format) => coreFormat(format, width)),
    ...(special.states ? [stateFormat(special.states, width)] : []),
    ...generalFormats(width),
  ];
}

/** As much of a value as fits. Leading zeros go before any digit that matters. */
export function fitValue(format: Format, value: bigint, maxChars: number): string {
  const text = format.write(value);
  if (text.length <= maxChars) return text;
  const isPadded = format.id === 'hex' || format.id === 'binary';
  return shorten(isPadded ? text.replace(/^0+(?=.)/, '') : text, maxChars);
}
