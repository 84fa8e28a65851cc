/** Points in the form of SEC 1, section 2.3.4. */
import { isOnCurve, type AffinePoint, type Curve } from '../math/curve';
import { displayName } from '../math/curves';
import { decompress } from '../math/roots';
import { InputError } from './input-error';
import { parseHexDigits } from './numbers';

function refuse(reason: string): never {
  throw new InputError(`point: ${reason}.`, 'point');
}

export function parsePoint(text: string, curve: Curve): AffinePoint {
  const given = parseHexDigits(text, 'point');
  // A tool that prints the point as a number drops the first zero.
  const digits = given.length % 2 === 1 ? `0${given}` : given;
  const form = Number.parseInt(digits.slice(0, 2), 16);
  if (/^0+$/.test(digits)) refuse('this is the point at infinity, which cannot be an input');
  if (![2, 3, 4, 6, 7].includes(form)) {
    refuse(
      `a SEC 1 point starts with 04, or with 02 or 03 if compressed, not with ${digits.slice(0, 2)}`,
    );
  }
  const size = 2 * Math.ceil(curve.field.bits / 8);
  const length = 2 + (form <= 3 ? size : 2 * size);
  if (digits.length !== length) {
    refuse(
      `such a point on ${displayName(curve)} has ${length / 2} bytes, and this has ${digits.length / 2}`,
    );
  }
  const x = BigInt(`0x${digits.slice(2, 2 + size)}`);
  const point =
    form <= 3
      ? decompress(curve, x, BigInt(form & 1))
      : { x, y: BigInt(`0x${digits.slice(2 + size)}`) };
  if (!point || !isOnCurve(curve, point)) refuse(`it is not on the curve ${displayName(curve)}`);
  return point;
}
