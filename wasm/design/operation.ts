/** An operation of a core: its inputs, how to drive the pins, and what the answer should be. */
import { memoise, perObject } from '#base';
import {
  CURVE25519,
  multiplyPoint,
  reverseBytes,
  verifies,
  x25519,
  X25519_BYTES,
  type Signature,
  type AffinePoint,
  type Curve,
  type Field,
  type Point,
} from '#math';
import type { PhaseName, Pins, Signal } from '#sim';

export type InputSpec =
  | {
      readonly kind: 'operand';
      readonly name: 'a' | 'b';
      readonly bits: number;
      /** The operand must be an element of this field. */
      readonly field?: Field;
      /** Why zero is refused, if it is. */
      readonly refuseZero?: string;
    }
  | { readonly kind: 'scalar'; readonly curve: Curve; readonly maxCount: number }
  | { readonly kind: 'point'; readonly curve: Curve }
  /** With the point, which is the public key. */
  | { readonly kind: 'signature'; readonly curve: Curve }
  /** One of RFC 7748's byte strings. */
  | { readonly kind: 'bytes'; readonly name: 'k' | 'u'; readonly curve: Curve }
  /** The random bits of a core's countermeasures. The result does not depend on them. */
  | { readonly kind: 'entropy'; readonly bits: number }
  /** Set by hand, cycle by cycle, for a module that does no known operation. */
  | { readonly kind: 'pins'; readonly ports: readonly (Signal & { readonly resting: bigint })[] }
  | {
      readonly kind: 'program';
      /** Ready-made programs. The first is the default. */
      readonly examples: readonly { id: string; label: string; text: string }[];
      /** Throws an `InputError` that names the line. */
      check(text: string): void;
    };

/** The input keeps the value until its next change. */
export interface PinSetting {
  readonly cycle: number;
  readonly port: string;
  readonly value: bigint;
}

/** Those that the operation does not take are zero or empty. */
export interface Inputs {
  readonly a: bigint;
  readonly b: bigint;
  readonly k: readonly bigint[];
  readonly point: AffinePoint;
  readonly signature: Signature;
  readonly u: bigint;
  readonly entropy: bigint;
  readonly program: string;
  /** In the order of their cycles, and the length of the run. */
  readonly pins: readonly PinSetting[];
  readonly cycles: number;
}

export type Result =
  { readonly value: bigint } | { readonly point: Point } | { readonly valid: boolean };

export interface Outcome {
  /** From start to result ready, without loading, recoding and reading. */
  readonly cycles: number;
  /** One for each scalar, or just one. */
  readonly results: readonly Result[];
  /** The cycle in which they were taken from the ports, if that is not the last. */
  readonly readIn?: number;
}

export interface CycleRange {
  readonly mean: number;
  readonly min: number;
  readonly max: number;
}

export interface CycleCounts {
  readonly cycles: CycleRange;
  readonly totalCycles: CycleRange;
  /** The mean `totalCycles` of a run that gives `batch` results, where that differs. */
  readonly batchCycles?: number;
}

export interface Operation {
  readonly id: string;
  readonly label: string;
  readonly inputs: readonly InputSpec[];
  /** The width of a result's value, or of each coordinate. */
  readonly resultBits: number;
  /** Whether the cycle count depends on the key or the operands, if that is known. */
  readonly timing?: 'constant' | 'data-dependent';
  /** How many results a fully loaded core gives in one run, for throughput. 1 unless given. */
  readonly batch?: number;
  /** From the schedule, without simulating. Ranges are over full-length random inputs. */
  predictCycles?(): CycleCounts;
  /** Without a prediction: when to give up. */
  readonly cycleLimit?: number;
  /** The reference answer. */
  expected(inputs: Inputs): Result[];
  /** True if the inputs hold a person's own program, whose answer need not be the reference's. */
  runsOwnProgram?(inputs: Inputs): boolean;
  /** Loads, starts and reads; nothing else. The run ends when it returns. */
  drive(pins: Pins, inputs: Inputs): Promise<Outcome>;
}

/** Such a run has waveforms, but no result and no verdict. */
export const isByHand = ({ inputs }: Operation): boolean => inputs[0]?.kind === 'pins';

export const LOAD: PhaseName = { id: 'load', label: 'Load' };
export const READ: PhaseName = { id: 'read', label: 'Read' };

export function fixedCycles(cycles: number, totalCycles: number): CycleCounts {
  const exactly = (count: number): CycleRange => ({ mean: count, min: count, max: count });
  return { cycles: exactly(cycles), totalCycles: exactly(totalCycles) };
}

/** The part of an operation that is the same for every core. */
export type OperationMeaning = Pick<
  Operation,
  'id' | 'label' | 'inputs' | 'resultBits' | 'expected'
>;

/** Most changes of a control keep the inputs, and this takes longer than a simulated run. */
const multiplesOn = perObject((curve: Curve) =>
  memoise(
    (k: bigint, point: AffinePoint) => multiplyPoint(curve, k, point),
    ([k, { x, y }]) => [k, x, y].join(),
    1,
  ),
);

export function scalarMultiplication(curve: Curve, maxScalars = 1): OperationMeaning {
  return {
    id: 'kp',
    label: 'Scalar multiplication k·P',
    inputs: [
      { kind: 'scalar', curve, maxCount: maxScalars },
      { kind: 'point', curve },
    ],
    resultBits: curve.field.bits,
    expected: ({ k, point }) => k.map((scalar) => ({ point: multiplesOn(curve)(scalar, point) })),
  };
}

export function signatureVerification(curve: Curve): OperationMeaning {
  return {
    id: 'verify',
    label: 'ECDSA verification',
    inputs: [
      { kind: 'signature', curve },
      { kind: 'point', curve },
    ],
    resultBits: 1,
    expected: ({ point, signature }) => [{ valid: verifies(curve, point, signature) }],
  };
}

/** The result's digits are its bytes in RFC 7748's order. */
export const X25519: OperationMeaning = {
  id: 'x25519',
  label: 'Key exchange X25519',
  inputs: (['k', 'u'] as const).map((name) => ({ kind: 'bytes', name, curve: CURVE25519 })),
  resultBits: 8 * X25519_BYTES,
  expected: ({ k, u }) => [{ value: reverseBytes(x25519(k[0], u)) }],
};

/** The operation that works with a private key, if there is one. */
export function secretOperation(operations: readonly Operation[]): Operation | undefined {
  return operations.find(({ id }) => id === 'kp' || id === X25519.id);
}

const FIELD_OPERATIONS = {
  add: { label: 'Field addition a + b', operands: ['a', 'b'] },
  sub: { label: 'Field subtraction a − b', operands: ['a', 'b'] },
  mul: { label: 'Field multiplication a·b', operands: ['a', 'b'] },
  div: { label: 'Field division a / b', operands: ['a', 'b'] },
  sqr: { label: 'Field squaring a²', operands: ['a'] },
  inv: { label: 'Field inversion 1 / a', operands: ['a'] },
} as const;

export type FieldOperationId = keyof typeof FIELD_OPERATIONS;

const ZERO_REFUSALS: Record<string, string> = {
  'div b': 'division by zero has no result',
  'inv a': 'zero has no inverse',
};

export function fieldOperation(field: Field, id: FieldOperationId): OperationMeaning {
  const { label, operands } = FIELD_OPERATIONS[id];
  return {
    id,
    label,
    inputs: operands.map((name) => ({
      kind: 'operand',
      name,
      bits: field.bits,
      field,
      refuseZero: ZERO_REFUSALS[`${id} ${name}`],
    })),
    resultBits: field.bits,
    expected: ({ a, b }) => [{ value: field[id](a, b) }],
  };
}
