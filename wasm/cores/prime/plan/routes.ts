/** The sections of the listings that each operation runs, and where its operands lie. */
import { CURVE25519, type Curve } from '#math';

export const OPERATION_IDS = ['kp', 'mul', 'inv', 'verify', 'x25519'] as const;
export type OperationId = (typeof OPERATION_IDS)[number];

/** In the order of prime_pkg::address_e. */
export const ADDRESSES = ['K', 'X', 'Y', 'Hash', 'R', 'S', 'ResultX', 'ResultY'] as const;
export type Address = (typeof ADDRESSES)[number];

/** Sections that are scheduled as one. */
export interface Leg {
  /** A member of prime_pkg::phase_e. */
  readonly phase: string;
  readonly sections: readonly string[];
  readonly isModuloN?: boolean;
  /** It runs once for each bit of these two. */
  readonly scans?: readonly [first: string, second: string];
  /** The run stops after it unless this flag is set. */
  readonly requires?: string;
}

export interface Route {
  readonly files: readonly string[];
  readonly inputs: Readonly<Record<string, Address>>;
  readonly results: Readonly<Record<string, Address>>;
  /** The flags that the host or the sequencer relies on. */
  readonly flags: readonly string[];
  readonly legs: readonly Leg[];
}

const filesOf = (...names: string[]): string[] =>
  [...names, 'field'].map((name) => `cores/prime/${name}.ucode`);

const CHECK: Leg = { phase: 'Check', sections: ['check'], requires: 'on_curve' };
const INVERT: Leg = { phase: 'Inversion', sections: ['invert'] };

const LADDER: readonly Leg[] = [
  { phase: 'Setup', sections: ['setup'] },
  { phase: 'Step', sections: ['step'], scans: ['k', 'k'] },
  { phase: 'Conversion', sections: ['recover'] },
  INVERT,
  { phase: 'Conversion', sections: ['convert'] },
];

export const ROUTES: Readonly<Record<OperationId, Route>> = {
  kp: {
    files: filesOf('kp'),
    inputs: { k: 'K', Px: 'X', Py: 'Y' },
    results: { Qx: 'ResultX', Qy: 'ResultY' },
    flags: ['on_curve', 'infinity'],
    legs: [CHECK, ...LADDER],
  },
  mul: {
    files: filesOf(),
    inputs: { A: 'X', B: 'Y' },
    results: { result: 'ResultX' },
    flags: [],
    legs: [{ phase: 'Product', sections: ['multiply'] }],
  },
  inv: {
    files: filesOf(),
    inputs: { A: 'X' },
    results: { result: 'ResultX' },
    flags: [],
    legs: [
      { phase: 'Setup', sections: ['enter'] },
      INVERT,
      { phase: 'Conversion', sections: ['leave'] },
    ],
  },
  verify: {
    files: filesOf('verify'),
    inputs: { Px: 'X', Py: 'Y', e: 'Hash', r: 'R', s: 'S' },
    results: {},
    flags: ['on_curve', 'valid'],
    legs: [
      CHECK,
      { phase: 'Scalars', sections: ['divisor'], isModuloN: true },
      { ...INVERT, isModuloN: true },
      { phase: 'Scalars', sections: ['scalars'], isModuloN: true },
      { phase: 'Setup', sections: ['prepare', 'add', 'keep'] },
      { phase: 'Setup', sections: ['begin'] },
      { phase: 'Step', sections: ['double', 'pick', 'add'], scans: ['u1', 'u2'] },
      { phase: 'Verdict', sections: ['compare'] },
    ],
  },
  x25519: {
    files: filesOf('x25519'),
    inputs: { k: 'K', u: 'X' },
    results: { result: 'ResultX' },
    flags: [],
    legs: LADDER,
  },
};

/** The first is the default. */
export function operationIdsOn(curve: Curve): OperationId[] {
  return curve === CURVE25519 ? ['x25519', 'mul', 'inv'] : ['kp', 'mul', 'inv', 'verify'];
}
