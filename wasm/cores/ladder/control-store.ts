/** The ROM: control words in the layout that ladder_sequencer.sv unpacks, and their source map. */
import {
  compress,
  distinctLines,
  indexBits,
  packFields,
  type Field,
  type RomWord,
} from '../../microcode';
import { layoutOf, numbered, waysOf, type Layout } from './layout';
import type { Program } from './program';
import { PHASES, timelineOf, type Cycle, type Stretch, type StretchId } from './timeline';
import { routesOf, unitName } from './wiring';

/** `flow_e` of ladder_pkg.sv. */
const FLOWS: Stretch['flow'][] = ['wait', 'next', 'jump', 'nextBit'];

export interface ControlWord extends RomWord {
  readonly stretch: Stretch;
  /** The first of its cycles in the stretch. */
  readonly offset: number;
}

export interface ControlStore {
  readonly program: Program;
  readonly layout: Layout;
  readonly words: readonly ControlWord[];
  readonly wordBits: number;
  readonly addressBits: number;
  readonly repeatBits: number;
  /** -1 for a stretch that the program does not have. */
  addressOf(stretch: StretchId): number;
}

function datapathFields(program: Program, layout: Layout, { activities }: Cycle): Field[] {
  const { muxes, unitMuxes, conditions, selectBits, countBits } = layout;
  const { multipliers, cascade } = program.units;
  const starting = activities.filter(({ age }) => age === 0).map(({ slot }) => slot);
  const routes = new Map(
    activities
      .flatMap(({ routine, slot, age }) => routesOf(routine, slot, age))
      .map((route) => [route.mux, route]),
  );
  const bits = <T>(items: readonly T[], isSet: (item: T) => boolean): Field[] =>
    items.toReversed().map((item) => [isSet(item), 1]);
  const run = activities.find(({ slot }) => slot.timing.unit === 'cascade');
  const conditionBits = indexBits(conditions.length);
  const routeFields = (mux: string): Field[] => {
    const route = routes.get(mux);
    if (!route) return [[0, conditionBits + 2 * selectBits]];
    const way = (source?: string): number => (source ? waysOf(program, mux).indexOf(source) : 0);
    return [
      [conditions.indexOf(route.flag), conditionBits],
      [way(route.flag && route.ifSet), selectBits],
      [way(route.ifClear), selectBits],
    ];
  };
  return [
    ...bits(program.flags, (flag) => starting.some(({ operation }) => operation.flag === flag)),
    [run ? Math.min(cascade, run.slot.operation.shift - run.age * cascade) : 0, countBits],
    ...bits(numbered('multiplier', multipliers), (unit) => starting.map(unitName).includes(unit)),
    ...bits(muxes.slice(unitMuxes), (register) => routes.has(register)),
    ...muxes.toReversed().flatMap(routeFields),
  ];
}

export function controlStoreOf(program: Program): ControlStore {
  const layout = layoutOf(program);
  const runs = timelineOf(program).flatMap((stretch) =>
    compress(
      stretch.cycles.map((cycle) => {
        const fields = datapathFields(program, layout, cycle);
        const phase = PHASES.indexOf(cycle.phase);
        const lines = cycle.activities.map(({ slot }) => slot.operation.source);
        const bits = packFields([[phase, 3], ...fields]);
        const { offset } = cycle;
        return { bits, cycles: 1, sources: distinctLines(lines), stretch, offset, phase, fields };
      }),
    ),
  );
  const addressOf = (id: StretchId): number => runs.findIndex(({ stretch }) => stretch.id === id);
  const addressBits = indexBits(runs.length + 1); // The counter passes the last word.
  const repeatBits = indexBits(Math.max(...runs.map(({ cycles }) => cycles)));

  let wordBits = 0;
  const words = runs.map(({ phase, fields, ...run }, address) => {
    const { flow, target }: Pick<Stretch, 'flow' | 'target'> =
      runs[address + 1]?.stretch === run.stretch ? { flow: 'next' } : run.stretch;
    const word: Field[] = [
      [phase, 3],
      [FLOWS.indexOf(flow), 2],
      [target ? addressOf(target) : 0, addressBits],
      [run.cycles - 1, repeatBits],
      ...fields,
    ];
    wordBits = word.reduce((sum, [, width]) => sum + width, 0);
    return { ...run, bits: packFields(word) };
  });
  return { program, layout, words, wordBits, addressBits, repeatBits, addressOf };
}
