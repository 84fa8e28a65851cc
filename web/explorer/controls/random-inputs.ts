import type { InputSpec } from '#design';
import { writeByteString } from '#input';
import { multiplyPoint, signatureWith, toHex, type Curve } from '#math';

/** Any value from 1 to 2^bits - 1. */
function randomValue(bits: number): bigint {
  const words = crypto.getRandomValues(new BigUint64Array(Math.ceil(bits / 64)));
  const value = words.reduce((sum, word) => (sum << 64n) | word, 0n);
  return BigInt.asUintN(bits, value) || 1n;
}

/** A valid one, with its key. */
function randomSignature(curve: Curve): Record<string, string> {
  const [d, u1, u2] = [0, 1, 2].map(() => randomValue(curve.field.bits - 1));
  const key = multiplyPoint(curve, d, curve.base)!;
  const values = Object.entries({ ...key, ...signatureWith(curve, key, u1, u2) });
  return Object.fromEntries(values.map(([name, v]) => [name, `0x${toHex(v, curve.field.bits)}`]));
}

function randomSettings(spec: InputSpec, scalars: number): Record<string, string> {
  if (spec.kind === 'program' || spec.kind === 'pins') return {};
  if (spec.kind === 'operand') {
    // One bit less is always below a prime modulus.
    const bits = spec.field?.kind === 'prime' ? spec.bits - 1 : spec.bits;
    return { [spec.name]: `0x${randomValue(bits).toString(16)}` };
  }
  if (spec.kind === 'bytes') return { [spec.name]: writeByteString(randomValue(256)) };
  if (spec.kind === 'entropy') return { entropy: `0x${randomValue(spec.bits).toString(16)}` };
  const { curve } = spec;
  const scalar = (): bigint => randomValue(curve.field.bits);
  if (spec.kind === 'scalar') {
    return { k: Array.from({ length: scalars }, () => `0x${scalar().toString(16)}`).join() };
  }
  const { x, y } = multiplyPoint(curve, scalar(), curve.base) ?? curve.base;
  return { x: `0x${x.toString(16)}`, y: `0x${y.toString(16)}` };
}

export function randomInputs(specs: readonly InputSpec[], scalars: number): Record<string, string> {
  const signature = specs.find((spec) => spec.kind === 'signature');
  if (signature) return randomSignature(signature.curve);
  return Object.assign({}, ...specs.map((spec) => randomSettings(spec, scalars)));
}
