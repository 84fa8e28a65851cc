/** What the cores that multiply a point of a binary curve behind one wide port have in common. */
import type { BinaryCurve } from '../math/curve';
import type { BinaryField } from '../math/field';
import { bitLength } from '../math/polynomial';
import type { Frame, PhaseProbe, Pins } from '../sim/types';
import {
  fieldOperation,
  fixedCycles,
  LOAD,
  type CycleCounts,
  type CycleRange,
  type Operation,
  type Outcome,
  type Result,
} from '../design/operation';
import type { Block, SignalGroup, ValueFormat } from '../design/instruments';

export const KEY_SCANNER_FILES = ['lib/leading_one.sv', 'lib/key_scanner.sv'];
export const POINT_CORE_STROBES = ['write_i', 'start_i'];

export const START_CYCLES = 1;
const ADDRESS_X = 1;
const OPERAND_NAMES = [
  'the scalar k',
  'the operand x',
  'the coordinate y',
  'the curve constant b',
  'the curve constant a',
];

export const SETUP = { id: 'setup', label: 'Set-up' };
export const INVERSION = { id: 'inversion', label: 'Inversion' };
export const CONVERSION = { id: 'conversion', label: 'Conversion' };

/** What follows the writing of the operands, for a datasheet. */
export const START_PROTOCOL = [
  'Raise start_i for one cycle, with invert_i low.',
  'Wait for done_o. The result is (x_o, y_o), or the point at infinity if infinity_o is high.',
  'To invert a field element, write it to address 1 and start with invert_i high. The inverse is x_o.',
];

/** The index of the current bit in the top module's key_scanner. */
export const KEY_INDEX = 'u_key.index_q';
export const KEY_BIT = 'u_key.bit_q';
export const PC_SIGNAL = 'u_sequencer.pc_q';

export function keyBit(frame: Frame): { index: number; value: number } {
  return { index: frame.number(KEY_INDEX), value: frame.number(KEY_BIT) };
}

/** The bits of a full-length scalar. */
export function scalarBits({ order, field }: BinaryCurve): number {
  return order ? Math.min(bitLength(order), field.bits) : field.bits;
}

/** Each operand takes one cycle to load. The results are on parallel ports, and take none to read. */
export function withLoading(cycles: CycleRange, operands: number): CycleCounts {
  const { mean, min, max } = cycles;
  return {
    cycles,
    totalCycles: { mean: mean + operands, min: min + operands, max: max + operands },
  };
}

export interface Job {
  readonly operands: readonly (readonly [address: number, value: bigint])[];
  readonly invert: boolean;
  readonly phases: PhaseProbe;
}

/** Loads, starts and reads. The count includes the cycle in which `start_i` is high. */
export async function runJob(pins: Pins, { operands, invert, phases }: Job): Promise<Outcome> {
  pins.phase(LOAD);
  for (const [address, value] of operands) {
    pins.step({ write_i: 1, address_i: address, data_i: value });
  }
  const start = pins.cycle;
  pins.phase(invert ? INVERSION : SETUP);
  pins.step({ start_i: 1, invert_i: Number(invert) });
  await pins.waitFor('done_o', phases);
  const x = pins.read('x_o');
  const point = pins.read('infinity_o') ? null : { x, y: pins.read('y_o') };
  const result: Result = invert ? { value: x } : { point };
  return { cycles: pins.cycle - start, results: [result] };
}

/** @param programCycles those of the inversion's own control words. */
export function fieldInversion(
  field: BinaryField,
  phases: PhaseProbe,
  programCycles: () => number,
): Operation {
  return {
    ...fieldOperation(field, 'inv'),
    timing: 'constant',
    predictCycles() {
      const cycles = START_CYCLES + programCycles();
      return fixedCycles(cycles, cycles + 1);
    },
    drive: (pins, { a }) => runJob(pins, { operands: [[ADDRESS_X, a]], invert: true, phases }),
  };
}

/** The sentence for a cycle in which the core is not busy. */
export function narrateRest(frame: Frame): string {
  if (frame.number('write_i')) {
    return `The bus writes ${OPERAND_NAMES[frame.number('address_i')]} into its register.`;
  }
  if (frame.number('start_i')) return 'The start signal fetches the first control word.';
  if (!frame.number('done_o')) return 'The core waits for its operands.';
  if (frame.number('invert_i')) return 'Done: the inverse is on the output x.';
  return frame.number('infinity_o')
    ? 'Done: k·P is the point at infinity.'
    : 'Done: the affine coordinates of k·P are on the outputs.';
}

/** Counters read best in decimal, as the narration gives them. */
export const COUNTER_FORMAT: ValueFormat = {
  id: 'count',
  label: 'Count',
  appliesTo: (signal) => /\b(index_q|pc_q|repeats_q|count(_[iqo])?)$/.test(signal),
  format: (value) => String(value),
};

export const INPUT_BLOCK: Block = {
  id: 'bus',
  label: 'Input',
  kind: 'bus',
  shape: 'port',
  signals: ['data_i', 'address_i', 'write_i'],
};
export const RESULT_BLOCK: Block = {
  id: 'result',
  label: 'Result',
  kind: 'bus',
  shape: 'port',
  signals: ['x_o', 'y_o', 'infinity_o', 'done_o'],
};

/** @param scalarBit the index of the key bit in progress, if one is. */
export function keyBlock(scalarBit: (frame: Frame) => number | null): Block {
  return {
    id: 'key',
    label: 'Key',
    kind: 'storage',
    shape: 'register',
    signals: [KEY_INDEX, KEY_BIT, 'u_key.k_q'],
    caption: (frame) =>
      scalarBit(frame) === null ? 'k' : `bit ${scalarBit(frame)} is ${frame.number(KEY_BIT)}`,
  };
}

export function resultSignals(op: string): SignalGroup {
  return {
    label: 'Result',
    signals: op === 'inv' ? ['done_o', 'x_o'] : ['done_o', 'x_o', 'y_o', 'infinity_o'],
  };
}

/** For how many cycles the control word in force, which lasts `cycles`, has been so. */
export function cyclesIntoWord(cycles: number, frame: Frame): number {
  return Math.max(0, cycles - 1 - frame.number('u_sequencer.repeats_q'));
}
