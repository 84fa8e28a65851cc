/** One lane for each multiplier, the adder and the reducer. */
import type { Lane, Schedule, Slot } from '#design';
import { flagsRead, valuesRead } from '#microcode';
import { READ_CYCLES, REDUCER_CYCLES } from '../plan/machine';
import type { Routine } from '../plan/program';
import type { Shape } from '../plan/shape';
import { stepsOf } from '../plan/steps';
import { firstSum, isProduct, positionOf, type Activity, type Subject } from './position';

export function multiplierLabel({ multipliers }: Shape, unit: number): string {
  return multipliers > 1 ? `Multiplier ${unit + 1}` : 'Multiplier';
}

function lanesOf(shape: Shape): Lane[] {
  return [
    ...Array.from({ length: shape.multipliers }, (_, unit): Lane => {
      const label = multiplierLabel(shape, unit);
      return { id: `multiplier${unit}`, label, kind: 'multiplier', block: 'multiplier' };
    }),
    { id: 'adder', label: 'Adder', kind: 'adder' },
    { id: 'reducer', label: 'Reducer', kind: 'reduction' },
  ];
}

function slotsOf(shape: Shape, routine: Routine, activity: Activity): Slot[] {
  const { segments, stages } = shape;
  const { slot, age, latency } = activity;
  const { id, label, source, output, flag } = slot.operation;
  const nameOf = (result: number): string => `${routine.leg.dataflow.section.name}.${result}`;
  const unreduced = `${nameOf(id)} unreduced`;
  const stay = (from: number, cycles: number, rest: Omit<Slot, 'label'>): Slot[] =>
    age < from || age >= from + cycles ? [] : [{ label, source, continues: age > from, ...rest }];
  const consumes = [
    ...valuesRead(slot.operation).flatMap((value) =>
      value.kind === 'constant' ? [] : value.kind === 'result' ? nameOf(value.id) : value.name,
    ),
    ...flagsRead(slot.operation),
  ];
  const work = { consumes, produces: [flag ?? unreduced] };
  const inUnit = isProduct(slot)
    ? stay(firstSum(shape), stepsOf(segments, stages).length, {
        lane: `multiplier${slot.instance}`,
        ...work,
      })
    : stay(READ_CYCLES, segments, { lane: 'adder', ...work });
  if (flag) return inUnit;
  return [
    ...inUnit,
    ...stay(latency - REDUCER_CYCLES - segments, segments, {
      lane: 'reducer',
      consumes: [unreduced],
      produces: [nameOf(id), ...(output ? [output] : [])],
    }),
  ];
}

export function scheduleOf(subject: Subject): Schedule {
  return {
    lanes: lanesOf(subject.shape),
    slots(frame) {
      const position = positionOf(subject, frame);
      return (
        position?.activities.flatMap((each) => slotsOf(subject.shape, position.routine, each)) ?? []
      );
    },
  };
}
