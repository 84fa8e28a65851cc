import type { Block, Diagram, Wire } from '#design';
import { addressOf, counted, INPUT_BLOCK, keyBlock, PC_SIGNAL, RESULT_BLOCK } from '#lib';
import { isChained, valuesRead } from '#microcode';
import type { Frame } from '#sim';
import type { ControlStore } from '../plan/control-store';
import { numbered } from '../plan/layout';
import { OPERANDS } from '../plan/listings';
import type { Activity } from '../plan/timeline';
import { passCycles, routesOf, unitName } from '../plan/wiring';
import { unitLabel } from './lanes';
import { isFinishing, positionOf, scalarBitOf, SWAP_SIGNAL, unitOf } from './position';

export const registerSignal = (index: number): string => `gen_register[${index}].value_q`;

const range = (count: number): number[] => [...Array(count).keys()];

/** Each multiplier has a block; the squarers share one, and so do the adders. */
const blockOf = (activity: Activity): string =>
  unitOf(activity) === 'multiplier' ? unitName(activity.slot) : unitOf(activity);

/** The blocks that the operation's operands come from in this cycle. */
function feedersOf({ routine, slot, age }: Activity): string[] {
  if (age > 0) return age % passCycles(slot) === 0 ? ['select'] : [];
  return valuesRead(slot.operation).map((value) => {
    const maker = value.kind === 'result' ? routine.schedule.slots[value.id] : undefined;
    return maker && isChained(maker, slot) ? blockOf({ routine, slot: maker, age }) : 'select';
  });
}

function storesInto(activity: Activity): string[] {
  const routes = routesOf(activity.routine, activity.slot, activity.age);
  return routes.map(({ mux }) => mux).filter((mux) => mux.startsWith('register'));
}

function unitBlocks({ program }: ControlStore): Block[] {
  const { squarers, adders, units } = program;
  const block = (id: string, label: string, kind: Block['kind'], signals: string[]): Block => ({
    ...{ id, label, kind, shape: 'logic' },
    signals: signals.map((signal) => `u_alu.${signal}`),
  });
  const ports = (unit: string, instances: number[], names: string[]): string[] =>
    instances.flatMap((index) => names.map((name) => `gen_${unit}[${index}].${name}`));
  const plural = (noun: string, count: number): string =>
    count > 1 ? counted(count, noun.toLowerCase()) : noun;
  const cascade = ['gen_cascade.power', 'gen_cascade.a'];
  return [
    block(
      'squarer',
      plural('Squarer', squarers),
      'squarer',
      ports('squarer', range(squarers), ['square', 'a']),
    ),
    ...(units.cascade > 1
      ? [block('cascade', `Cascade of ${units.cascade}`, 'squarer', cascade)]
      : []),
    ...numbered('multiplier', units.multipliers).map((id, index) =>
      block(
        id,
        unitLabel('Multiplier', index, units.multipliers),
        'multiplier',
        ports('multiplier', [index], ['product', 'a', 'b']),
      ),
    ),
    block(
      'adder',
      plural('Adder', adders),
      'adder',
      ports('adder', range(adders), ['sum', 'a', 'b']),
    ),
  ];
}

export function diagramOf(store: ControlStore): Diagram {
  const { program } = store;
  const activities = (frame: Frame): readonly Activity[] => positionOf(store, frame).activities;
  const whenever = (test: (activity: Activity) => boolean) => (frame: Frame) =>
    activities(frame).some(test);
  const isHigh = (signal: string) => (frame: Frame) => frame.number(signal) === 1;
  const stores = (activity: Activity): boolean => storesInto(activity).length > 0;
  const reads = (activity: Activity): boolean => feedersOf(activity).includes('select');
  const writesTo = (key: boolean) => (frame: Frame) =>
    frame.number('write_i') === 1 && (frame.number('address_i') === addressOf(frame, 'k')) === key;
  const readsOperand = (activity: Activity): boolean =>
    activity.age === 0 &&
    valuesRead(activity.slot.operation).some(
      (value) => value.kind === 'variable' && program.operands.includes(value.name),
    );
  const units = unitBlocks(store).map((block) => ({
    ...block,
    caption(frame: Frame): string {
      const own = activities(frame).filter((activity) => blockOf(activity) === block.id);
      const shown = own.find(({ age }) => age === 0) ?? own.find(isFinishing) ?? own[0];
      return shown?.slot.operation.label ?? 'idle';
    },
  }));

  const links = new Map<string, Wire>();
  for (const { activities: all } of store.words.map(
    ({ stretch, offset }) => stretch.cycles[offset],
  )) {
    for (const activity of all.filter((each) => units.some(({ id }) => id === blockOf(each)))) {
      const to = blockOf(activity);
      for (const from of feedersOf(activity)) {
        const active = whenever((each) => blockOf(each) === to && feedersOf(each).includes(from));
        links.set(`${from} ${to}`, { from, to, active });
      }
    }
  }

  const written = (frame: Frame): string => {
    const indices = range(program.registers).filter(
      (index) => (frame.value('writes') >> BigInt(index)) & 1n,
    );
    return indices.length > 0
      ? `writes ${indices.map((index) => `R_{${index}}`).join(' ')}`
      : 'hold';
  };
  const blocks: Block[] = [
    INPUT_BLOCK,
    keyBlock((frame) => scalarBitOf(store, frame)),
    {
      ...{ id: 'sequencer', label: 'Sequencer', kind: 'control', shape: 'register' },
      signals: [PC_SIGNAL, 'u_sequencer.phase_q', SWAP_SIGNAL],
      caption: (frame) => `word ${frame.number(PC_SIGNAL) || 1} of ${store.words.length}`,
    },
    {
      id: 'operands',
      label: program.operands.join(', '),
      kind: 'storage',
      shape: 'register',
      signals: program.operands.map((name, index) =>
        index < OPERANDS.length
          ? `${name}_q`
          : `gen_constant[${index + 1 - OPERANDS.length}].value_q`,
      ),
    },
    {
      ...{ id: 'select', label: 'Operand select', kind: 'bus', shape: 'multiplexer' },
      signals: ['selects'],
      caption: (frame) => `swap = ${frame.number(SWAP_SIGNAL)}`,
    },
    ...units,
    {
      ...{
        id: 'registers',
        label: counted(program.registers, 'register'),
        kind: 'storage',
        shape: 'register',
      },
      signals: range(program.registers).map(registerSignal),
      caption: written,
    },
    RESULT_BLOCK,
  ];
  const wires: Wire[] = [
    { from: 'bus', to: 'key', active: writesTo(true) },
    { from: 'bus', to: 'operands', active: writesTo(false) },
    { from: 'key', to: 'sequencer', active: isHigh('advance') },
    { from: 'sequencer', to: 'select', active: isHigh('busy_o') },
    { from: 'operands', to: 'select', active: whenever(readsOperand) },
    ...links.values(),
    ...units.map(({ id }) => ({
      from: id,
      to: 'registers',
      active: whenever((activity) => blockOf(activity) === id && stores(activity)),
    })),
    { from: 'registers', to: 'select', feedback: true, active: whenever(reads) },
    { from: 'registers', to: 'result', active: isHigh('done_o') },
  ];
  return { blocks, wires };
}
