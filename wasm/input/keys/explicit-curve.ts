/** A curve that a key spells out (SEC 1, appendix C.2) is one of ours only if all of it is. */
import { Integer, type AsnType } from 'asn1js';
import { CURVES, displayName, type Curve } from '#math';
import { decodePoint } from '../points';
import { childrenOf, integerOf, octetsOf, oidOf } from './asn1';
import { refuse, toHex, toInteger } from './block';

const PRIME_FIELD = '1.2.840.10045.1.1';
const NORMAL_BASIS = '1.2.840.10045.1.2.3.1';

function isField(node: AsnType, { field }: Curve): boolean {
  const [type, parameters] = childrenOf(node);
  if (oidOf(type) === PRIME_FIELD) {
    return field.kind === 'prime' && integerOf(parameters) === field.modulus;
  }
  const [degree, basis, middle] = childrenOf(parameters);
  if (oidOf(basis) === NORMAL_BASIS)
    refuse('the key is in a normal basis, and ours are polynomial');
  const terms = [degree, ...(middle instanceof Integer ? [middle] : childrenOf(middle))];
  const exponents = terms.map(integerOf);
  if (field.kind !== 'binary' || exponents.some((each) => each > field.bits)) return false;
  return exponents.reduce((sum, each) => sum + (1n << each), 1n) === field.modulus;
}

export function explicitCurve(node: AsnType): Curve {
  const [, field, equation, generator, order, cofactor] = childrenOf(node);
  const [a, b] = childrenOf(equation)
    .slice(0, 2)
    .map((constant) => toInteger(octetsOf(constant)));
  const curve =
    CURVES.find((each) => each.a === a && each.b === b && isField(field, each)) ??
    refuse('the key spells out a curve that no core has');
  const differs = (what: string): never =>
    refuse(
      `the key is for another curve: it has the equation of ${displayName(curve)}, but another ${what}`,
    );
  const base = decodePoint(toHex(octetsOf(generator)), curve);
  if (base.x !== curve.base.x || base.y !== curve.base.y) differs('generator');
  if (integerOf(order) !== curve.order) differs('order');
  if (cofactor && integerOf(cofactor) !== curve.cofactor) differs('cofactor');
  return curve;
}
