/** Looks up what is under way, from the model's program counter. */
import type { Slot } from '#microcode';
import type { Frame } from '#sim';
import { productCycles } from '../plan/machine';
import type { Program, Routine } from '../plan/program';
import type { Shape } from '../plan/shape';
import { stepsOf, type Step } from '../plan/steps';

export const PC_SIGNAL = 'u_sequencer.pc_q';
/** From a product's instruction until its first step picks its factors. */
const FIRST_STEP = 3;

/** And until that step's partial product is added to its column. */
export const firstSum = ({ stages }: Shape): number => FIRST_STEP + stages;

export const multiplierScope = (unit: number): string => `gen_multiplier[${unit}].u_multiplier`;

/** A design, and its program. */
export interface Subject {
  readonly shape: Shape;
  readonly program: Program;
}

export interface Activity {
  readonly slot: Slot;
  /** The cycles since its instruction, or in a run of squarings since the latest of them. */
  readonly age: number;
  /** Of one such squaring. */
  readonly latency: number;
}

export interface Position {
  readonly routine: Routine;
  /** The cycle of the routine's schedule. */
  readonly time: number;
  readonly activities: readonly Activity[];
}

export const isProduct = ({ timing }: Slot): boolean => timing.unit === 'multiplier';

/** Null before a run's first instruction, and from its last on. */
export function positionOf({ shape, program }: Subject, frame: Frame): Position | null {
  const place = program.instructions[frame.number(PC_SIGNAL)]?.place;
  if (!place) return null;
  const { what, start, routine } = place;
  const product = productCycles(shape);
  const repeats = typeof what === 'string' ? 0 : Math.max(0, what.operation.shift - 1);
  const rounds = repeats - frame.number('u_sequencer.repeats');
  const time = start + rounds * product + frame.number('u_sequencer.age_q');
  const activities = routine.schedule.slots
    .filter((slot) => slot.start <= time && time < slot.start + slot.timing.latency)
    .map((slot): Activity => {
      const latency = isProduct(slot) ? product : slot.timing.latency;
      return { slot, latency, age: (time - slot.start) % latency };
    });
  return { routine, time, activities };
}

/** The step that its multiplier adds in this cycle. Null in a pause, and undefined outside its steps. */
export function stepOf(shape: Shape, { slot, age }: Activity): Step | null | undefined {
  return isProduct(slot) ? stepsOf(shape.segments, shape.stages)[age - firstSum(shape)] : undefined;
}
