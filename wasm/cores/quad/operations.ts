import type { BinaryCurve } from '../../math/curve';
import type { Frame, PhaseName, PhaseProbe } from '../../sim/types';
import { scalarMultiplication, type Operation } from '../../design/operation';
import {
  CONVERSION,
  fieldInversion,
  INVERSION,
  KEY_INDEX,
  runJob,
  scalarBits,
  SETUP,
  START_CYCLES,
  START_PROTOCOL,
  withLoading,
} from '../../lib/point-core';
import type { Program, SectionName } from './assembler';

/** `address_e` and `state_e` of quad_pkg.sv. */
const ADDRESSES = ['k', 'x', 'y', 'b', 'a'];
const STATES = [
  ...['idle', 'clear', 'copy', 'double', 'compare', 'add', 'recopy', 'redouble'],
  ...['invertZ', 'convert', 'invert', 'done'],
] as const;
export type State = (typeof STATES)[number];
export const STATE_SIGNAL = 'u_sequencer.state_q';

export const PROTOCOL = [
  'Write k, x, y and the curve constants b and a: put each on data_i, with address_i 0 to 4, and raise write_i for one cycle.',
  ...START_PROTOCOL,
];

export function stateOf(frame: Frame): State {
  return STATES[frame.number(STATE_SIGNAL)];
}

export function phaseOf(frame: Frame): PhaseName {
  const state = stateOf(frame);
  if (state === 'invert' || state === 'invertZ') return INVERSION;
  if (state === 'convert' || state === 'done') return CONVERSION;
  if (state === 'idle' || state === 'clear') return SETUP;
  return { id: 'step', label: `Key bit ${frame.number(KEY_INDEX)}` };
}

const phases: PhaseProbe = { watch: [STATE_SIGNAL, KEY_INDEX], phaseOf };

/** The cycles of k·P for k > 0, unless an addition meets one of its exceptional cases. */
export function doubleAndAddCycles(
  { routines }: Program,
  curve: BinaryCurve,
  doublings: number,
  additions: number,
): number {
  const cycles = (...names: SectionName[]): number =>
    names.reduce((total, name) => total + routines[name].rows.length, 0);
  const variant = curve.a > 1n ? '_any_a' : '';
  const loop =
    doublings * cycles(`double${variant}`) + additions * cycles('compare', `add${variant}`);
  return START_CYCLES + cycles('clear', 'copy', 'invert_z', 'convert') + loop;
}

export function operationsOf(curve: BinaryCurve, program: () => Program): Operation[] {
  const kp: Operation = {
    ...scalarMultiplication(curve),
    timing: 'data-dependent',
    predictCycles() {
      const steps = scalarBits(curve) - 1;
      const cycles = (doublings: number, additions: number): number =>
        doubleAndAddCycles(program(), curve, doublings, additions);
      // A scalar below the order may be a bit shorter than the order.
      const range = {
        mean: cycles(steps, steps / 2),
        min: cycles(steps - 1, 0),
        max: cycles(steps, steps),
      };
      return withLoading(range, ADDRESSES.length);
    },
    drive(pins, { k, point }) {
      const operands = [...[k[0], point.x, point.y, curve.b, curve.a].entries()];
      return runJob(pins, { operands, invert: false, phases });
    },
  };
  return [kp, fieldInversion(curve.field, phases, () => program().routines.invert.rows.length)];
}
