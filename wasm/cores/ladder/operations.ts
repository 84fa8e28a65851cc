import type { BinaryCurve } from '../../math/curve';
import type { Frame, PhaseName, PhaseProbe } from '../../sim/types';
import { scalarMultiplication, type CycleRange, type Operation } from '../../design/operation';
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
import type { Schedules } from './program';
import { PHASES } from './timeline';

/** `address_e` of ladder_pkg.sv. */
const ADDRESSES = ['k', 'x', 'y', 'b'];
export const PHASE_SIGNAL = 'u_sequencer.phase_q';

export const PROTOCOL = [
  'Write k, x, y and the curve constant b: put each on data_i, with address_i 0, 1, 2 or 3, and raise write_i for one cycle.',
  ...START_PROTOCOL,
];

function phaseOf(frame: Frame): PhaseName {
  const index = frame.number(KEY_INDEX);
  switch (PHASES[frame.number(PHASE_SIGNAL)]) {
    case 'step':
      return { id: 'step', label: `Key bit ${index}` };
    case 'swap':
      return { id: 'swap', label: `Swap for bit ${index}` };
    case 'inversion':
      return INVERSION;
    case 'conversion':
      return CONVERSION;
    default:
      return SETUP;
  }
}

const phases: PhaseProbe = { watch: [PHASE_SIGNAL, KEY_INDEX], phaseOf };

/** The cycles of k·P, given the steps of the loop and how many of them follow a swap. */
export function ladderCycles(schedules: Schedules, steps: number, swaps: number): number {
  const { setup, swap, step, convert } = schedules;
  const lastTail = Math.max(0, step.length - step.period);
  const loop = steps * step.period + lastTail + swaps * (swap?.length ?? 0);
  return START_CYCLES + setup.length + loop + convert.length;
}

function cycleRange(schedules: Schedules, curve: BinaryCurve, skipsZeros: boolean): CycleRange {
  const steps = skipsZeros ? scalarBits(curve) : curve.field.bits;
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
  schedules: () => Schedules,
): Operation[] {
  const kp: Operation = {
    ...scalarMultiplication(curve),
    get timing() {
      return skipsZeros || schedules().swap ? 'data-dependent' : 'constant';
    },
    predictCycles: () => withLoading(cycleRange(schedules(), curve, skipsZeros), ADDRESSES.length),
    drive(pins, { k, point }) {
      const operands = [...[k[0], point.x, point.y, curve.b].entries()];
      return runJob(pins, { operands, invert: false, phases });
    },
  };
  return [kp, fieldInversion(curve.field, phases, () => schedules().invert.length)];
}
