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
import type { Schedules } from './plan/program';
import { blindingCycles } from './plan/protection';
import { FETCH_CYCLES } from './plan/timeline';

export const PHASE_SIGNAL = 'u_sequencer.phase_q';

function phaseOf(frame: Frame, isBlinded: boolean): PhaseName {
  const index = frame.number(KEY_INDEX);
  switch (frame.state(PHASE_SIGNAL)) {
    case 'Step':
      return { id: 'step', label: `${isBlinded ? 'Blinded' : 'Key'} bit ${index}` };
    case 'Swap':
      return { id: 'swap', label: `Swap for bit ${index}` };
    case 'Blinding':
      return { id: 'blinding', label: 'Blinding' };
    case 'Inversion':
      return INVERSION;
    case 'Conversion':
      return CONVERSION;
    default:
      return SETUP;
  }
}

/** The cycles of k·P, given the steps of the loop and how many of them follow a swap. */
export function ladderCycles(schedules: Schedules, steps: number, swaps: number): number {
  const { blinding, setup, swap, step, convert } = schedules;
  const lastTail = Math.max(0, step.length - step.period);
  const loop = steps * step.period + lastTail + swaps * (swap?.length ?? 0);
  return (
    START_CYCLES + FETCH_CYCLES + blindingCycles(blinding) + setup.length + loop + convert.length
  );
}

function cycleRange(schedules: Schedules, curve: BinaryCurve, skipsZeros: boolean): CycleRange {
  const steps = skipsZeros ? scalarBits(curve) : (schedules.blinding?.keyBits ?? curve.field.bits);
  // A scalar's highest set bit needs no swap, and a scalar below the order may be a bit shorter.
  const [choices, fewest] = skipsZeros ? [steps - 1, steps - 1] : [steps, steps];
  return {
    mean: ladderCycles(schedules, steps, choices / 2),
    min: ladderCycles(schedules, fewest, 0),
    max: ladderCycles(schedules, steps, choices),
  };
}

export function operationsOf(
  curve: BinaryCurve,
  skipsZeros: boolean,
  loading: Loading,
  schedules: () => Schedules,
): Operation[] {
  let isBlinded: boolean | undefined;
  const phases: PhaseProbe = {
    watch: [PHASE_SIGNAL, KEY_INDEX],
    phaseOf: (frame) => phaseOf(frame, (isBlinded ??= schedules().blinding !== undefined)),
  };
  const kp: Operation = {
    ...pointMultiplication(curve, loading, phases, () =>
      cycleRange(schedules(), curve, skipsZeros),
    ),
    get timing() {
      return skipsZeros || schedules().swap ? 'data-dependent' : 'constant';
    },
  };
  return [kp, fieldInversion(curve.field, phases, () => FETCH_CYCLES + schedules().invert.length)];
}
