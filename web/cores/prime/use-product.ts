/** The product that a multiplier is working on, with the model's values for each of its steps. */
import { useMemo } from 'react';
import {
  firstSum,
  isProduct,
  multiplierScope,
  positionOf,
  productCycles,
  stepsOf,
  type Step,
  type Subject,
} from '#cores/prime';
import { useFrames, type RunHandle } from '#engine';
import type { Frame } from '#sim';

export interface Sum extends Step {
  /** The cycle in which it is added to its column, and the first of its way through the multiplier. */
  readonly addedIn: number;
  readonly enteredIn: number;
  readonly partial: bigint;
  /** The column's sum afterwards. */
  readonly total: bigint;
}

export interface Product {
  readonly label: string;
  readonly isModuloN: boolean;
  readonly sums: readonly Sum[];
}

/** The latest of the unit's products that has reached its column sum, or else the next. */
function startOf(subject: Subject, frame: Frame, unit: number): number | undefined {
  const position = positionOf(subject, frame);
  if (!position) return undefined;
  const { routine, time, activities } = position;
  const lead = firstSum(subject.shape);
  const ages = routine.schedule.slots
    .filter((slot) => isProduct(slot) && slot.instance === unit)
    .map((slot) => {
      const active = activities.find((each) => each.slot === slot);
      const rounds = slot.timing.latency - productCycles(subject.shape);
      return active?.age ?? time - slot.start - (time > slot.start ? rounds : 0);
    })
    .sort((a, b) => a - b);
  const isRunning = (age: number): boolean => age >= lead && age < productCycles(subject.shape);
  const age = ages.find(isRunning) ?? ages.find((each) => each >= 0) ?? ages.at(-1);
  return age === undefined ? undefined : frame.cycle - age;
}

/** Undefined where the unit has no product near the cursor, and null while its cycles are fetched. */
export function useProduct(
  subject: Subject,
  run: RunHandle,
  frame: Frame,
  unit: number,
): Product | null | undefined {
  const start = startOf(subject, frame, unit);
  const frames = useFrames(run, start ?? 0, (start ?? 0) + productCycles(subject.shape));
  const product = useMemo((): Product | null => {
    const position = frames && positionOf(subject, frames[0]);
    const slot = position?.activities.find(({ age }) => age === 0)?.slot;
    if (!frames || !position || !slot) return null;
    const { segments, stages } = subject.shape;
    const scope = multiplierScope(unit);
    const sums = stepsOf(segments, stages).flatMap((step, index) => {
      const [adding, added] = frames.slice(firstSum(subject.shape) + index);
      if (!step) return [];
      return {
        ...step,
        addedIn: adding.cycle,
        enteredIn: adding.cycle - stages,
        partial: adding.value(`${scope}.partial`),
        total: added.value(`${scope}.sum_q`),
      };
    });
    return {
      label: slot.operation.label,
      isModuloN: Boolean(position.routine.leg.isModuloN),
      sums,
    };
  }, [subject, frames, unit]);
  return start === undefined ? undefined : product;
}
