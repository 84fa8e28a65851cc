/** Points in the forms of SEC 1, section 2.3.4, and as raw x‖y. */
import { InputError } from '#base';
import {
  compressionBit,
  decompress,
  displayName,
  isOnCurve,
  type AffinePoint,
  type Curve,
} from '#math';
import { parseHexDigits } from './numbers';

const COMPRESSED = /^0[23]/;
const UNCOMPRESSED_OR_HYBRID = /^0[467]/;

function refuse(reason: string): never {
  throw new InputError(`point: ${reason}.`, 'point');
}

const coordinateBytes = ({ field }: Curve): number => Math.ceil(field.bits / 8);

function requireOnCurve(point: AffinePoint | undefined, curve: Curve, subject = 'it'): AffinePoint {
  if (point && isOnCurve(curve, point)) return point;
  return refuse(`${subject} is not on the curve ${displayName(curve)}`);
}

function halves(digits: string): AffinePoint {
  const half = digits.length / 2;
  return { x: BigInt(`0x${digits.slice(0, half)}`), y: BigInt(`0x${digits.slice(half)}`) };
}

function isSec1(digits: string, curve: Curve): boolean {
  const coordinates = COMPRESSED.test(digits) ? 1 : UNCOMPRESSED_OR_HYBRID.test(digits) ? 2 : NaN;
  return digits.length === 2 + 2 * coordinates * coordinateBytes(curve);
}

/** SEC 1 alone, as key files hold it. */
export function decodePoint(digits: string, curve: Curve): AffinePoint {
  if (/^0+$/.test(digits)) refuse('this is the point at infinity, which cannot be an input');
  if (!isSec1(digits, curve)) {
    const size = coordinateBytes(curve);
    refuse(
      `a SEC 1 point on ${displayName(curve)} starts with 04 and has ${1 + 2 * size} bytes, or with ` +
        `02 or 03 and has ${1 + size}; x‖y has ${2 * size}. These ${digits.length / 2} bytes are none of them`,
    );
  }
  const [form, body] = [BigInt(digits[1]), digits.slice(2)];
  if (COMPRESSED.test(digits)) {
    return requireOnCurve(decompress(curve, BigInt(`0x${body}`), form & 1n), curve);
  }
  const point = requireOnCurve(halves(body), curve);
  if (form === 4n || compressionBit(curve, point) === (form & 1n)) return point;
  return refuse(
    `the hybrid form starts with 0${form}, and the parity of its y needs 0${form ^ 1n}`,
  );
}

/** Whatever a person types. Where SEC 1 and x‖y have one length, on tiny fields, it is SEC 1. */
export function parsePoint(text: string, curve: Curve): AffinePoint {
  const given = parseHexDigits(text, 'point');
  // A tool that prints the point as a number drops the first zero.
  const digits = given.length % 2 === 1 ? `0${given}` : given;
  const rawLengths = [4 * coordinateBytes(curve), 2 * Math.ceil(curve.field.bits / 4)];
  if (isSec1(digits, curve) || !rawLengths.includes(digits.length) || /^0+$/.test(digits)) {
    return decodePoint(digits, curve);
  }
  return requireOnCurve(halves(digits), curve, 'read as x‖y, which is its length, it');
}
