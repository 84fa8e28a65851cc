/** Reading a signed-digit bus: its upper half holds the plus bits and its lower half the minus bits. */
import type { ValueFormat } from '#design';
import { mask } from '#math';

export type Digit = -1 | 0 | 1;

export interface SignedDigits {
  readonly plus: bigint;
  readonly minus: bigint;
  readonly length: number;
}

export function fromBus(bus: bigint, length: number): SignedDigits {
  return { plus: bus >> BigInt(length), minus: bus & mask(length), length };
}

export function toBus({ plus, minus, length }: SignedDigits): bigint {
  return (plus << BigInt(length)) | minus;
}

export function integerOf({ plus, minus }: SignedDigits): bigint {
  return plus - minus;
}

export function sliceOf({ plus, minus }: SignedDigits, from: number, length: number): SignedDigits {
  const part = (bits: bigint): bigint => (bits >> BigInt(from)) & mask(length);
  return { plus: part(plus), minus: part(minus), length };
}

/** The most significant first. */
export function digitsOf({ plus, minus, length }: SignedDigits): Digit[] {
  const [ones, minusOnes] = [plus, minus].map((bits) => bits.toString(2).padStart(length, '0'));
  return Array.from(ones, (one, place) => (Number(one) - Number(minusOnes[place])) as Digit);
}

export function magnitude(integer: bigint): bigint {
  return integer < 0n ? -integer : integer;
}

export function signedHex(integer: bigint): string {
  return (integer < 0n ? '−' : '') + magnitude(integer).toString(16);
}

export function digitSign(digit: Digit): string {
  return '−0+'[digit + 1];
}

const PLAIN_BINARY = /plus|minus|\bodd$|\bdata_[io]$|binary|key_q|p[xy]_q|curve_a|gen_side/;
const CONVERTER_WORD = /^u_converter\.(?!digits_i)/;
/** Control signals are narrower than the shortest signed-digit bus, one 16-digit word. */
const NARROWEST_BUS = 32;

function isSignedDigitBus(signal: string, width: number): boolean {
  return width >= NARROWEST_BUS && !PLAIN_BINARY.test(signal) && !CONVERTER_WORD.test(signal);
}

export const DIGIT_FORMATS: readonly ValueFormat[] = [
  {
    id: 'signed-integer',
    label: 'Integer of the signed digits',
    appliesTo: isSignedDigitBus,
    format: (bus, width) => signedHex(integerOf(fromBus(bus, width / 2))),
  },
  {
    id: 'signed-digits',
    label: 'Signed digits',
    appliesTo: isSignedDigitBus,
    format: (bus, width) =>
      digitsOf(fromBus(bus, width / 2))
        .map(digitSign)
        .join(''),
  },
];
