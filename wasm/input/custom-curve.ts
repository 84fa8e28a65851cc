/** A person's own binary field and curve. */
import { InputError, memoise, quote } from '#base';
import {
  BinaryField,
  bitLength,
  CUSTOM_CURVE,
  decompress,
  smallestFactorDegree,
  toExponents,
  type AffinePoint,
  type BinaryCurve,
} from '#math';
import { parseNumber, writeNumber } from './numbers';

export const CUSTOM_CURVE_NAMES = ['poly', 'curve-a', 'curve-b'] as const;
export type CustomCurveText = Partial<Record<(typeof CUSTOM_CURVE_NAMES)[number], string | number>>;

const MIN_BITS = 4;
const MAX_BITS = 571;
const REMEMBERED_CURVES = 16;

function refusePolynomial(reason: string): never {
  throw new InputError(`poly: ${reason}.`, 'poly');
}

function readExponents(text: string): number[] {
  if (/x\s*(\^|\*\*|[⁰¹²³⁴⁵⁶⁷⁸⁹])/i.test(text)) return toExponents(parseNumber(text, 'poly'));
  const parts = text.trim().split(/\s*[,;\s]\s*/);
  if (!parts.every((part) => /^\d+$/.test(part))) {
    refusePolynomial(
      `${quote(text)} is neither exponents such as 113,9,0 nor a polynomial such as x^113+x^9+1`,
    );
  }
  const exponents = parts.map(Number).sort((a, b) => b - a);
  if (new Set(exponents).size < exponents.length) refusePolynomial('an exponent is listed twice');
  return exponents;
}

function readField(text: string): BinaryField {
  const exponents = readExponents(text);
  if (exponents[0] < MIN_BITS || exponents[0] > MAX_BITS) {
    refusePolynomial(`the degree must be from ${MIN_BITS} to ${MAX_BITS}, not ${exponents[0]}`);
  }
  if (exponents.at(-1) !== 0)
    refusePolynomial('it is reducible: without the exponent 0, x divides it');
  if (exponents.length !== 3 && exponents.length !== 5) {
    refusePolynomial(
      `it must be a trinomial or a pentanomial (3 or 5 terms), and has ${exponents.length}`,
    );
  }
  const field = new BinaryField(exponents);
  const degree = smallestFactorDegree(field);
  if (degree)
    refusePolynomial(`it is reducible, with a factor of degree ${degree}, so it defines no field`);
  return field;
}

function readConstant(text: string, name: string, { bits }: BinaryField): bigint {
  const value = parseNumber(text, name);
  if (bitLength(value) <= bits) return value;
  throw new InputError(
    `${name} has ${bitLength(value)} bits, which is wider than the ${bits}-bit field.`,
    name,
  );
}

/** The point with the least x from 2 up: the points with x = 0 or 1 often have a tiny order. */
function firstPoint(curve: BinaryCurve): AffinePoint {
  for (let x = 2n; ; x++) {
    const point = decompress(curve, x % (1n << BigInt(curve.field.bits)), 0n);
    if (point) return point;
  }
}

function makeCurve(poly: string, aText: string, bText: string): BinaryCurve {
  const field = readField(poly);
  const a = readConstant(aText, 'curve-a', field);
  const b = readConstant(bText, 'curve-b', field);
  if (b === 0n) {
    throw new InputError(
      'curve-b is 0, which makes the curve singular: its points form no group.',
      'curve-b',
    );
  }
  // Caches tell curves apart by name, so the name holds all that defines this one.
  const name = [CUSTOM_CURVE, field.exponents, writeNumber(a), writeNumber(b)].join(':');
  const curve = { name, field, a, b, base: { x: 0n, y: 0n } };
  return { ...curve, base: firstPoint(curve) };
}

/** Checking a polynomial takes a while, and charts ask for the same curve many times. */
const rememberedCurve = memoise(makeCurve, JSON.stringify, REMEMBERED_CURVES);

/** Both constants default to 1. */
export function customCurve(given: CustomCurveText): BinaryCurve {
  if (given.poly === undefined)
    refusePolynomial('a custom curve needs its field polynomial, such as 113,9,0');
  const [poly, a, b] = CUSTOM_CURVE_NAMES.map((name) => String(given[name] ?? 1));
  return rememberedCurve(poly, a, b);
}

export function customCurveSettings({ field, a, b }: BinaryCurve): Record<string, string> {
  return {
    curve: CUSTOM_CURVE,
    poly: field.exponents.join(','),
    'curve-a': writeNumber(a),
    'curve-b': writeNumber(b),
  };
}
