import type { BinaryCurve } from '../../math/curve';
import type { Frame, PhaseName, PhaseProbe } from '../../sim/types';
import {
  fieldOperation,
  fixedCycles,
  scalarMultiplication,
  type CycleRange,
  type Operation,
} from '../operation';
import {
  CONVERSION,
  INVERSION,
  KEY_INDEX,
  runJob,
  scalarBits,
  SETUP,
  withLoading,
} from '../shared/point-core';
import type { Schedules } from './program';
import { PHASES } from './timeline';

/** `address_e` of ladder_pkg.sv. */
export const ADDRESSES = ['k', 'x', 'y', 'b'];
export const PHASE_SIGNAL = 'u_sequencer.phase_q';
const START_CYCLES = 1;

export const PROTOCOL = [
  'Write k, x, y and the curve constant b: put each on data_i, with address_i 0, 1, 2 or 3, and raise write_i for one cycle.',
  'Raise start_i for one cycle, with invert_i low.',
  'Wait for done_o. The result is (x_o, y_o), or the point at infinity if infinity_o is high.',
  'To invert a field element, write it to address 1 and start with invert_i high. The inverse is x_o.',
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
  const inv: Operation = {
    ...fieldOperation(curve.field, 'inv'),
    timing: 'constant',
    predictCycles() {
      const cycles = START_CYCLES + schedules().invert.length;
      return fixedCycles(cycles, cycles + 1);
    },
    drive: (pins, { a }) =>
      runJob(pins, { operands: [[ADDRESSES.indexOf('x'), a]], invert: true, phases }),
  };
  return [kp, inv];
}
