/** The schedule: the model says which units work, and the source map says on what. */
import type { Lane, Schedule, Slot } from '#design';
import { valuesRead, type Slot as Scheduled } from '#microcode';
import type { Frame } from '#sim';
import { indices, type Architecture } from '../parameters';
import type { Program } from '../plan/program';
import {
  basisChange,
  converterPass,
  converterSignal,
  flagOf,
  multiplierSignal,
  positionOf,
  processorSignal,
  type Position,
} from './signals';

const ROUTINE_LABELS: Readonly<Record<string, string>> = {
  idle: 'Idle',
  start: 'Start',
  step: 'Ladder step',
  recover: 'Recover y',
  negate: 'Choose −P or not',
  first: 'Q = ±P',
  add: 'Q = Q ± P',
  double: 'Q = 2Q',
  frobenius: 'τ',
  invert: 'Invert Z',
  affine: 'To affine',
  take: 'Take partner',
  compare: 'Compare',
  tangent: 'Tangent',
  chord: 'Add partner',
};

export function routineLabel(frame: Frame, processor: number, name: string): string {
  return (ROUTINE_LABELS[name] ?? name)
    .replace('±', flagOf(frame, processor, 'choice') ? '−' : '+')
    .replace('= +', '= ');
}

/** The product that is in one pipeline stage of a multiplier, counted from 0. */
export function productIn(
  { steps }: Architecture,
  { routine, cycle }: Position,
  unit: number,
  stage: number,
): Scheduled | undefined {
  return routine.schedule.slots.find(({ operation, instance, start }) => {
    const step = cycle - start - stage - 1;
    return operation.kind === 'multiply' && instance === unit && step >= 0 && step < steps;
  });
}

/** The addition, rotation or test of this cycle. */
export function shortOperationAt({ routine, cycle }: Position): Scheduled | undefined {
  return routine.schedule.slots.find(
    ({ operation, start }) => start === cycle && operation.kind !== 'multiply',
  );
}

/** With a rotation's count as the hardware has it. */
export function operationLabel(frame: Frame, processor: number, { operation }: Scheduled): string {
  if (!operation.count) return operation.label;
  const count = frame.number(processorSignal(processor, 'shift'));
  return operation.label.replace(operation.count, String(count));
}

/** One processor gets a lane for every unit and stage. Several get fewer each, to stay in view. */
const isDetailed = ({ processors }: Architecture): boolean => processors === 1;
const showsAdders = ({ processors }: Architecture): boolean => processors <= 3;
const shownStages = (fap: Architecture): number[] => indices(isDetailed(fap) ? fap.stages : 1);
const multiplierLane = (processor: number, unit: number, stage: number): string =>
  `multiplier-${processor}-${unit}-${stage}`;

function multiplierLanes(fap: Architecture, unit: number): Lane[] {
  const name = fap.multipliers === 1 ? 'Multiplier' : `Multiplier ${unit}`;
  return shownStages(fap).map((stage) => ({
    id: multiplierLane(0, unit, stage),
    kind: 'multiplier',
    block: `multiplier-${unit}`,
    ...(fap.stages === 1 ? { label: name } : { label: `Stage ${stage + 1}`, group: name }),
  }));
}

function processorLanes(fap: Architecture, processor: number): Lane[] {
  const routine = { id: `routine-${processor}`, label: 'Routine', kind: 'control' } as const;
  const adder = { id: `adder-${processor}`, label: 'Adder', kind: 'adder' } as const;
  if (isDetailed(fap)) {
    return [
      { ...routine, block: 'control' },
      ...indices(fap.multipliers).flatMap((unit) => multiplierLanes(fap, unit)),
      { ...adder, block: 'adder' },
      { id: 'squarer', label: 'Squarer', kind: 'squarer' },
    ];
  }
  const multipliers = indices(fap.multipliers).map((unit): Lane => ({
    id: multiplierLane(processor, unit, 0),
    label: fap.multipliers === 1 ? 'Multiplier' : `Multiplier ${unit}`,
    kind: 'multiplier',
  }));
  const place = { group: `Processor ${processor}`, block: `processor-${processor}` };
  const shared = showsAdders(fap) ? [{ ...adder, label: 'Add, square' }] : [];
  return [routine, ...multipliers, ...shared].map((lane) => ({ ...lane, ...place }));
}

function operationSlot(frame: Frame, processor: number, position: Position, scheduled: Scheduled) {
  const { routine } = position;
  const { operation } = scheduled;
  const resultName = (id: number): string =>
    `${processor}.${routine.schedule.slots[id].operation.output ?? `${routine.name}.${id}`}`;
  return {
    label: operationLabel(frame, processor, scheduled),
    source: operation.source,
    produces: [resultName(operation.id)],
    consumes: valuesRead(operation).flatMap((value) => {
      if (value.kind === 'constant') return [];
      return value.kind === 'result' ? resultName(value.id) : `${processor}.${value.name}`;
    }),
  };
}

function isStageActive(frame: Frame, processor: number, unit: number, stage: number): boolean {
  return ((frame.number(multiplierSignal(processor, unit, 'active_q')) >> stage) & 1) === 1;
}

function processorSlots(
  fap: Architecture,
  program: Program,
  frame: Frame,
  processor: number,
): Slot[] {
  const position = positionOf(frame, program, processor);
  if (!position) return [];
  const { routine, cycle } = position;
  const slots: Slot[] = [
    {
      lane: `routine-${processor}`,
      label: routineLabel(frame, processor, routine.name),
      continues: cycle >= 0,
      source: routine.schedule.dataflow.section.source,
    },
  ];
  for (const unit of indices(fap.multipliers)) {
    for (const stage of shownStages(fap)) {
      const product =
        isStageActive(frame, processor, unit, stage) && productIn(fap, position, unit, stage);
      if (!product) continue;
      slots.push({
        lane: multiplierLane(processor, unit, stage),
        continues: cycle > product.start + stage + 1,
        ...operationSlot(frame, processor, position, product),
      });
    }
  }
  const short = shortOperationAt(position);
  if (short && showsAdders(fap)) {
    const rotates = isDetailed(fap) && ['square', 'copy'].includes(short.operation.kind);
    const lane = rotates ? 'squarer' : `adder-${processor}`;
    slots.push({ lane, ...operationSlot(frame, processor, position, short) });
  }
  return slots;
}

function converterSlots(frame: Frame, converter: number): Slot[] {
  const pass = converterPass(frame, converter);
  if (pass === 'idle') return [];
  const label = pass === 'reduce' ? 'Reduce modulo τ^{m} − 1' : 'Recode as τ-NAF';
  const continues = frame.number(converterSignal(converter, 'position_q')) > 0;
  return [{ lane: `converter-${converter}`, label, continues }];
}

const BASIS_LANE: Lane = { id: 'basis', label: 'Basis', kind: 'bus', block: 'basis' };

function basisSlots(fap: Architecture, frame: Frame): Slot[] {
  const change = basisChange(fap, frame);
  if (!change) return [];
  return [{ lane: BASIS_LANE.id, label: `To ${change.to} basis`, continues: change.step > 1 }];
}

export function kpSchedule(fap: Architecture, program: Program): Schedule {
  const converters = indices(fap.koblitz ? fap.converters : 0);
  const processors = indices(fap.processors);
  return {
    lanes: [
      ...converters.map((converter): Lane => ({
        id: `converter-${converter}`,
        label: converters.length === 1 ? 'Converter' : `Converter ${converter}`,
        kind: 'reduction',
      })),
      ...processors.flatMap((processor) => processorLanes(fap, processor)),
      BASIS_LANE,
    ],
    slots: (frame) => [
      ...converters.flatMap((converter) => converterSlots(frame, converter)),
      ...processors.flatMap((processor) => processorSlots(fap, program, frame, processor)),
      ...basisSlots(fap, frame),
    ],
  };
}

/** The bits of a lone product that a stage of the F-blocks works on, if any. */
export function digitInStage(fap: Architecture, frame: Frame, stage: number): string | undefined {
  if (!isStageActive(frame, 0, 0, stage)) return undefined;
  const { bits, digit, steps } = fap;
  const stepsLeft = frame.number(multiplierSignal(0, 0, 'steps_left_q'));
  // Once the first stage has finished, the later ones tell how long ago that was.
  const firstActive = indices(fap.stages).find((each) => isStageActive(frame, 0, 0, each))!;
  const stepsAfter = stepsLeft > 0 ? stepsLeft - 1 + stage : stage - firstActive;
  const top = bits - 1 - Math.min(stepsAfter, steps - 1) * digit;
  const bottom = Math.max(0, top - digit + 1);
  return top === bottom ? `bit ${top}` : `bits ${bottom}–${top}`;
}

export function mulSchedule(fap: Architecture): Schedule {
  const stages = indices(fap.stages);
  return {
    lanes: [...multiplierLanes({ ...fap, processors: 1, multipliers: 1 }, 0), BASIS_LANE],
    slots: (frame) => [
      ...stages.flatMap((stage) => {
        const label = digitInStage(fap, frame, stage);
        return label ? { lane: multiplierLane(0, 0, stage), label } : [];
      }),
      ...basisSlots(fap, frame),
    ],
  };
}
