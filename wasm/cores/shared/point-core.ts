/** What the cores that multiply a point of a binary curve behind one wide port have in common. */
import type { BinaryCurve } from '../../math/curve';
import { bitLength } from '../../math/polynomial';
import type { Frame, PhaseProbe, Pins } from '../../sim/types';
import { LOAD, type CycleCounts, type CycleRange, type Outcome, type Result } from '../operation';

export const KEY_SCANNER_FILES = ['lib/leading_one.sv', 'lib/key_scanner.sv'];
export const POINT_CORE_STROBES = ['write_i', 'start_i'];

/** The index of the current bit in the top module's key_scanner. */
export const KEY_INDEX = 'u_key.index_q';

export function keyBit(frame: Frame): { index: number; value: number } {
  return { index: frame.number(KEY_INDEX), value: frame.number('u_key.bit_q') };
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

export const SETUP = { id: 'setup', label: 'Set-up' };
export const INVERSION = { id: 'inversion', label: 'Inversion' };
export const CONVERSION = { id: 'conversion', label: 'Conversion' };

/** The sentence for a cycle in which the core is not busy. */
export function narrateRest(frame: Frame, operandNames: readonly string[]): string {
  if (frame.number('write_i')) {
    return `The bus writes ${operandNames[frame.number('address_i')]} into its register.`;
  }
  if (frame.number('start_i')) return 'The start signal fetches the first control word.';
  if (!frame.number('done_o')) return 'The core waits for its operands.';
  if (frame.number('invert_i')) return 'Done: the inverse is on the output x.';
  return frame.number('infinity_o')
    ? 'Done: k·P is the point at infinity.'
    : 'Done: the affine coordinates of k·P are on the outputs.';
}
