/** The drivers: they write the operands, start, and read the answer. */
import {
  fieldOperation,
  fixedCycles,
  LOAD,
  READ,
  scalarMultiplication,
  signatureVerification,
  X25519,
  type Inputs,
  type Operation,
  type OperationMeaning,
  type Result,
} from '#design';
import { reverseBytes } from '#math';
import { constantName } from '#microcode';
import type { PhaseName, PhaseProbe, Pins, Sources } from '#sim';
import { compile } from './plan/compile';
import { READ_CYCLES } from './plan/machine';
import { operationIdsOn, ROUTES, type Address, type OperationId } from './plan/routes';
import type { Shape } from './plan/shape';
import { cyclesOf } from './plan/timeline';

type Rtl = Pick<Pins, 'constant'>;

export const PHASE_SIGNAL = 'u_sequencer.phase';
export const BIT_INDEX = 'u_scanner.index_q';

const PHASES: Readonly<Record<string, PhaseName>> = {
  Check: { id: 'check', label: 'Check of the point' },
  Scalars: { id: 'scalars', label: 'Scalars, modulo n' },
  Inversion: { id: 'inversion', label: 'Inversion' },
  Conversion: { id: 'conversion', label: 'Conversion' },
  Product: { id: 'multiply', label: 'Multiplication' },
  Verdict: { id: 'verdict', label: 'Comparison with r' },
};
const SETUP: PhaseName = { id: 'setup', label: 'Setup' };

const probeFor = (op: OperationId): PhaseProbe => ({
  watch: [PHASE_SIGNAL, BIT_INDEX],
  phaseOf(frame) {
    const phase = frame.state(PHASE_SIGNAL);
    if (phase !== 'Step') return PHASES[phase] ?? SETUP;
    return {
      id: 'step',
      label: `${op === 'verify' ? 'Bit' : 'Key bit'} ${frame.number(BIT_INDEX)}`,
    };
  },
});

export const addressOf = (rtl: Rtl, address: Address): number =>
  rtl.constant(`prime_pkg::Address${address}`);
export const codeOf = (rtl: Rtl, op: OperationId): number =>
  rtl.constant(`prime_pkg::Op${constantName(op)}`);

/** By their names in the listings. */
export function operandsOf({ a, b, k, point, u, signature }: Inputs): Record<string, bigint> {
  const { hash: e, r, s } = signature;
  return { A: a, B: b, k: k[0], Px: point.x, Py: point.y, u, e, r, s };
}

async function read(pins: Pins, address: Address): Promise<bigint> {
  pins.step({ read_i: 1, address_i: addressOf(pins, address) });
  await pins.waitFor('ready_o');
  return pins.read('data_o');
}

async function resultOf(pins: Pins, op: OperationId): Promise<Result> {
  if (op === 'verify') return { valid: pins.read('verified_o') === 1n };
  if (op === 'kp' && (pins.read('infinity_o') || pins.read('refused_o'))) return { point: null };
  pins.phase(READ);
  const x = await read(pins, 'ResultX');
  if (op === 'kp') return { point: { x, y: await read(pins, 'ResultY') } };
  return { value: op === 'x25519' ? reverseBytes(x) : x };
}

function meaningOf(op: OperationId, { curve }: Shape): OperationMeaning {
  if (op === 'kp') return scalarMultiplication(curve);
  if (op === 'verify') return signatureVerification(curve);
  return op === 'x25519' ? X25519 : fieldOperation(curve.field, op);
}

function operationOf(op: OperationId, shape: Shape, sources: Sources): Operation {
  const { inputs, results } = ROUTES[op];
  return {
    ...meaningOf(op, shape),
    timing: 'constant',
    predictCycles() {
      const cycles = cyclesOf(compile(op, shape, sources), shape);
      const transfer = 1 + shape.segments;
      const writes = Object.keys(inputs).length * transfer;
      const reads = Object.keys(results).length * (transfer + READ_CYCLES);
      return fixedCycles(cycles, writes + cycles + reads);
    },
    async drive(pins, given) {
      const values = operandsOf(given);
      pins.phase(LOAD);
      for (const [name, address] of Object.entries(inputs)) {
        pins.step({ write_i: 1, address_i: addressOf(pins, address), data_i: values[name] });
        await pins.waitFor('ready_o');
      }
      const start = pins.cycle;
      pins.phase(SETUP);
      pins.step({ start_i: 1, operation_i: codeOf(pins, op) });
      await pins.waitFor('done_o', probeFor(op));
      return { cycles: pins.cycle - start, results: [await resultOf(pins, op)] };
    },
  };
}

export function operationsOf(shape: Shape, sources: Sources): Operation[] {
  return operationIdsOn(shape.curve).map((op) => operationOf(op, shape, sources));
}

const USAGE: Readonly<Record<OperationId, (at: (address: Address) => number) => string>> = {
  kp: (at) =>
    `write k to ${at('K')}, x to ${at('X')} and y to ${at('Y')}. Unless refused_o or infinity_o is high, read x from ${at('ResultX')} and y from ${at('ResultY')}`,
  mul: (at) =>
    `write a to ${at('X')} and b to ${at('Y')}, both below the prime. Read ${at('ResultX')}`,
  inv: (at) => `write a to ${at('X')}. Read ${at('ResultX')}; 0 gives 0`,
  verify: (at) =>
    `write the public key's x to ${at('X')} and y to ${at('Y')}, the leftmost bits of the hash to ${at('Hash')}, r to ${at('R')} and s to ${at('S')}. The signature is valid if verified_o is high`,
  x25519: (at) =>
    `write k to ${at('K')} and u to ${at('X')}, each with its first byte in the lowest bits. The core clamps k. Read ${at('ResultX')}`,
};

export function protocolOf({ curve }: Shape, rtl: Rtl): string[] {
  return [
    'To write a register, pulse write_i with address_i and data_i, and wait for ready_o. What is written holds for later runs.',
    'Set operation_i, pulse start_i and wait for done_o.',
    'To read a result, pulse read_i with address_i, and wait for ready_o. Then data_o has it.',
    ...operationIdsOn(curve).map(
      (op) =>
        `For ${op}, which is operation ${codeOf(rtl, op)}: ${USAGE[op]((address) => addressOf(rtl, address))}.`,
    ),
  ];
}
