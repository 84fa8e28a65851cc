/** One lane for each unit and pipeline stage. */
import type { Lane, Schedule, Slot, UnitKind } from '#design';
import { KEY_BIT } from '#lib';
import { flagsRead, type Operand } from '#microcode';
import type { Frame } from '#sim';
import type { ControlStore } from '../plan/control-store';
import { MASK } from '../plan/protection';
import type { Activity } from '../plan/timeline';
import { unitName } from '../plan/wiring';
import { MASK_SIGNAL, positionOf, SWAP_SIGNAL, unitOf } from './position';

const KEY_FLAG_SIGNALS = new Map([
  ['bit', KEY_BIT],
  ['swap', SWAP_SIGNAL],
  [MASK, MASK_SIGNAL],
]);

export function unitLabel(label: string, instance: number, count: number): string {
  return count > 1 ? `${label} ${instance + 1}` : label;
}

function multiplierLanes({ program: { units } }: ControlStore): Lane[] {
  const depth = Math.ceil(units.latency / units.interval);
  const stageLabel = (stage: number): string => {
    if (units.interval === 1) return `Stage ${stage + 1}`;
    return stage === 0 ? 'Feeding' : unitLabel('Finishing', stage - 1, depth - 1);
  };
  return Array.from({ length: units.multipliers * depth }, (_, index): Lane => {
    const [instance, stage] = [Math.floor(index / depth), index % depth];
    const name = unitLabel('Multiplier', instance, units.multipliers);
    const block = `multiplier${instance}`;
    const lane = { id: `${block}.${stage}`, kind: 'multiplier', block } as const;
    return depth === 1
      ? { ...lane, label: name }
      : { ...lane, label: stageLabel(stage), group: name };
  });
}

function lanesOf(store: ControlStore): Lane[] {
  const { squarers, adders, units } = store.program;
  const lanes = (unit: string, count: number, label: string, kind: UnitKind): Lane[] =>
    Array.from({ length: count }, (_, instance) => ({
      id: `${unit}${instance}`,
      label: unitLabel(label, instance, count),
      kind,
      block: unit,
    }));
  return [
    ...multiplierLanes(store),
    ...lanes('squarer', squarers, 'Squarer', 'squarer'),
    ...lanes('cascade', units.cascade > 1 ? 1 : 0, 'Cascade', 'squarer'),
    ...lanes('adder', adders, 'Adder', 'adder'),
    { id: 'other', label: 'Copy, test', kind: 'storage', block: 'registers' },
  ];
}

/** The names of what an operand stands for. Where the key decides, only the chosen side counts. */
function namesOf(operand: Operand, activity: Activity, frame: Frame): string[] {
  if (operand.kind === 'constant') return [];
  if (operand.kind === 'variable') return [operand.name];
  if (operand.kind === 'result') return [resultName(activity, operand.id)];
  const signal = KEY_FLAG_SIGNALS.get(operand.flag);
  const sides = [operand.ifClear, operand.ifSet];
  const chosen = signal ? [sides[frame.number(signal)]] : sides;
  return chosen.flatMap((side) => namesOf(side, activity, frame));
}

function resultName({ routine }: Activity, id: number): string {
  return `${routine.schedule.dataflow.section.name}.${id}`;
}

function slotOf(activity: Activity, frame: Frame): Slot {
  const { slot, age } = activity;
  const { id, label, operands, output, flag, source } = slot.operation;
  const { latency, interval = 1 } = slot.timing;
  const unit = unitOf(activity);
  const stage = unit === 'multiplier' ? Math.floor(age / interval) : 0;
  const lanes = { multiplier: `${unitName(slot)}.${stage}`, copy: 'other', tester: 'other' };
  const isLastStage = unit !== 'multiplier' || stage === Math.ceil(latency / interval) - 1;
  const continues = age % interval > 0;
  const reads = [
    ...operands.flatMap((operand) => namesOf(operand, activity, frame)),
    ...flagsRead(slot.operation),
  ];
  return {
    lane: lanes[unit as keyof typeof lanes] ?? unitName(slot),
    label,
    source,
    continues,
    consumes: age === 0 ? reads : [],
    produces: isLastStage ? [resultName(activity, id), ...[output ?? flag ?? []].flat()] : [],
  };
}

/** Copies and tests share a lane, and may share a cycle. */
function merged(slots: readonly Slot[]): Slot[] {
  if (slots.length < 2) return [...slots];
  const label = slots.map((slot) => slot.label).join(', ');
  const names = (key: 'produces' | 'consumes'): string[] =>
    slots.flatMap((slot) => slot[key] ?? []);
  return [{ lane: 'other', label, produces: names('produces'), consumes: names('consumes') }];
}

export function scheduleOf(store: ControlStore): Schedule {
  return {
    lanes: lanesOf(store),
    slots(frame) {
      const slots = positionOf(store, frame)
        .activities.filter((activity) => unitOf(activity) !== 'tester' || activity.age === 0)
        .map((activity) => slotOf(activity, frame));
      const isOther = ({ lane }: Slot): boolean => lane === 'other';
      return [...slots.filter((slot) => !isOther(slot)), ...merged(slots.filter(isOther))];
    },
  };
}
