/** The inputs of `check --random`: edge cases, then seeded random ones. */
import {
  bitLength,
  mask,
  multiplyPoint,
  negate,
  signatureWith,
  X25519_BYTES,
  type Signature,
  SeededRandom,
  type Curve,
  type Field,
} from '#math';
import { bytesInput } from '../inputs';
import type { Inputs, InputSpec } from '../operation';

type Operand = Extract<InputSpec, { kind: 'operand' }>;

/** Random points are small multiples of the base point, as finding one should not take longer than the run. */
const POINT_BITS = 16;

function limitOf({ bits, field }: Pick<Operand, 'bits' | 'field'>): bigint {
  return field?.kind === 'prime' ? field.modulus : 1n << BigInt(bits);
}

function edgesBelow(bits: number, limit: bigint): bigint[] {
  const values = [0n, 1n, 2n, 1n << BigInt(bits - 1), mask(bits) / 3n, limit - 2n, limit - 1n];
  return [...new Set(values)].filter((value) => value >= 0n && value < limit);
}

export function edgeValues(field: Field): bigint[] {
  return edgesBelow(field.bits, limitOf({ bits: field.bits, field }));
}

const scalarLimit = ({ order, field }: Curve): bigint =>
  order && bitLength(order) <= field.bits ? order : 1n << BigInt(field.bits);

function edgeScalars(curve: Curve): bigint[] {
  const limit = scalarLimit(curve);
  const order = limit === curve.order ? [limit] : [];
  return [
    ...new Set([...edgesBelow(bitLength(limit - 1n), limit), 3n, (limit + 1n) / 2n, ...order]),
  ];
}

/** Valid and not: sums that are infinity or a doubling on the way or at the end, and numbers out of range. */
function edgeSignatures(curve: Curve, { point, signature }: Inputs): Signature[] {
  const order = curve.order!;
  const factors = [
    [0n, 1n],
    [1n, 1n],
    [2n, 1n],
    [order - 1n, 1n],
    [order - 1n, order - 1n],
    [1n, order - 2n],
  ];
  const outside = [0n, order, mask(curve.field.bits)];
  return [
    ...factors.map(([u1, u2]) => signatureWith(curve, point, u1, u2)),
    ...outside.flatMap((value) =>
      ['hash', 'r', 's'].map((name) => ({ ...signature, [name]: value })),
    ),
    { ...signature, s: order - signature.s },
  ];
}

/** @param usual the operation's default inputs. */
export function edgeInputs(specs: readonly InputSpec[], usual: Inputs): Inputs[] {
  let cases = [usual];
  for (const spec of specs) {
    if (spec.kind === 'operand') {
      const values = edgesBelow(spec.bits, limitOf(spec)).filter(
        (value) => value > 0n || !spec.refuseZero,
      );
      cases = cases.flatMap((inputs) => values.map((value) => ({ ...inputs, [spec.name]: value })));
    } else if (spec.kind === 'scalar') {
      cases = edgeScalars(spec.curve).map((k) => ({ ...usual, k: [k] }));
    } else if (spec.kind === 'point') {
      cases.push({ ...usual, point: negate(spec.curve, usual.point)! });
    } else if (spec.kind === 'signature') {
      cases.push(
        ...edgeSignatures(spec.curve, usual).map((signature) => ({ ...usual, signature })),
      );
    } else if (spec.kind === 'bytes') {
      const { modulus } = spec.curve.field;
      const values = [0n, 1n, modulus - 1n, modulus, modulus + 1n, mask(8 * X25519_BYTES)];
      cases.push(...values.map((value) => ({ ...usual, ...bytesInput(spec, value) })));
    } else if (spec.kind === 'entropy') {
      cases.push({ ...usual, entropy: 0n }, { ...usual, entropy: mask(spec.bits) });
    }
  }
  return cases;
}

/** Never zero. @param scalars how many a core that takes several is given. */
export function randomInputs(
  specs: readonly InputSpec[],
  usual: Inputs,
  random: SeededRandom,
  scalars = 1,
): Inputs {
  const below = (limit: bigint): bigint => 1n + random.below(limit - 1n);
  const drawn = { ...usual };
  for (const spec of specs) {
    if (spec.kind === 'operand') drawn[spec.name] = below(limitOf(spec));
    else if (spec.kind === 'entropy') drawn.entropy = random.bits(spec.bits);
    else if (spec.kind === 'bytes')
      Object.assign(drawn, bytesInput(spec, below(1n << BigInt(8 * X25519_BYTES))));
    else if (spec.kind === 'signature') {
      const [u1, u2] = [0, 1].map(() => below(spec.curve.order!));
      drawn.signature = signatureWith(spec.curve, usual.point, u1, u2);
    } else if (spec.kind === 'scalar')
      drawn.k = Array.from({ length: scalars }, () => below(scalarLimit(spec.curve)));
  }
  return drawn;
}

/** The same for the same seed and index, whichever process asks. */
export function randomCase(
  specs: readonly InputSpec[],
  usual: Inputs,
  seed: number,
  index: number,
): Inputs {
  const random = new SeededRandom(Number(new SeededRandom(seed).bits(52)) + index);
  const inputs = randomInputs(specs, usual, random);
  const curve = specs.find((spec) => spec.kind === 'point')?.curve;
  const point = curve && multiplyPoint(curve, random.bits(POINT_BITS), curve.base);
  if (!point) return inputs;
  if (!specs.some(({ kind }) => kind === 'signature')) return { ...inputs, point };
  // A signature belongs to its point, so every other case is a valid one.
  return index % 2 ? { ...inputs, point } : randomInputs(specs, { ...usual, point }, random);
}
