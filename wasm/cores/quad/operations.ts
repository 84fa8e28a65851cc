import type { CycleRange, Operation } from '#design';
import {
  CONVERSION,
  fieldInversion,
  INVERSION,
  KEY_INDEX,
  pointMultiplication,
  scalarBits,
  SETUP,
  START_CYCLES,
  type Loading,
} from '#lib';
import type { BinaryCurve } from '#math';
import type { Frame, PhaseName, PhaseProbe } from '#sim';
import type { Program, SectionName } from './plan/assembler';

export const WRITTEN = ['k', 'x', 'y', 'b', 'a'] as const;
export const STATE_SIGNAL = 'u_sequencer.state_q';

export function phaseOf(frame: Frame): PhaseName {
  const state = frame.state(STATE_SIGNAL);
  if (state === 'Invert' || state === 'InvertZ') return INVERSION;
  if (state === 'Convert' || state === 'Done') return CONVERSION;
  if (state === 'Idle' || state === 'Clear') return SETUP;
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

function cycleRange(program: Program, curve: BinaryCurve): CycleRange {
  const steps = scalarBits(curve) - 1;
  const cycles = (doublings: number, additions: number): number =>
    doubleAndAddCycles(program, curve, doublings, additions);
  // A scalar below the order may be a bit shorter than the order.
  return { mean: cycles(steps, steps / 2), min: cycles(steps - 1, 0), max: cycles(steps, steps) };
}

export function operationsOf(
  curve: BinaryCurve,
  loading: Loading,
  program: () => Program,
): Operation[] {
  const kp: Operation = {
    ...pointMultiplication(curve, loading, phases, () => cycleRange(program(), curve)),
    timing: 'data-dependent',
  };
  return [kp, fieldInversion(curve.field, phases, () => program().routines.invert.rows.length)];
}
