/** The control words, field by field, and their source map. */
import { compress, constantName, distinctLines, type Fields, type RomWord } from '#microcode';
import { layoutOf, numbered, sourceName, waysOf, type Layout } from './layout';
import type { Program } from './program';
import { timelineOf, type Activity, type Cycle, type Stretch, type StretchId } from './timeline';
import { passCycles, routesOf, unitName } from './wiring';

export interface ControlWord extends RomWord {
  /** The source that each selection stands for. */
  readonly remarks: Readonly<Record<string, string>>;
  readonly stretch: Stretch;
  /** The first of its cycles in the stretch. */
  readonly offset: number;
}

export interface ControlStore {
  readonly program: Program;
  readonly layout: Layout;
  readonly words: readonly ControlWord[];
  /** -1 for a stretch that the program does not have. */
  addressOf(stretch: StretchId): number;
}

function routeFields(
  program: Program,
  layout: Layout,
  { activities }: Cycle,
): Pick<ControlWord, 'fields' | 'remarks'> {
  const routes = activities.flatMap(({ routine, slot, age }) => routesOf(routine, slot, age));
  const fields: Record<string, Fields[string]> = {};
  const remarks: Record<string, string> = {};
  for (const { field, isArray, muxes } of layout.groups.toReversed()) {
    muxes.forEach((mux, index) => {
      const route = routes.findLast((each) => each.mux === mux);
      if (!route) return;
      const name = isArray ? `${field}[${index}]` : field;
      const select = (side: string, source: string): void => {
        fields[`datapath_o.${side}.${name}`] = waysOf(program, mux).indexOf(source);
        remarks[`datapath_o.${side}.${name}`] = sourceName(layout, source);
      };
      if (route.flag) {
        fields[`datapath_o.condition.${name}`] =
          `ladder_program_pkg::${new Map(layout.conditions).get(route.flag)}`;
        select('if_set', route.ifSet);
      }
      select('if_clear', route.ifClear);
      if (field === 'store') fields[`datapath_o.writes[${index}]`] = true;
    });
  }
  return { fields, remarks };
}

/** The squarings of the pass that starts in this cycle, if one does. */
function countOf({ slot, age }: Activity, cascade: number): number {
  const pass = age / passCycles(slot);
  return Number.isInteger(pass) ? Math.min(cascade, slot.operation.shift - pass * cascade) : 0;
}

function unitFields({ units, flags }: Program, { activities }: Cycle): Fields {
  const starting = activities.filter(({ age }) => age === 0).map(({ slot }) => slot);
  const run = activities.find(({ slot }) => slot.timing.unit === 'cascade');
  const bits = (field: string, items: readonly string[], chosen: readonly unknown[]): Fields =>
    Object.fromEntries(items.map((item, index) => [`${field}[${index}]`, chosen.includes(item)]));
  return {
    ...bits(
      'datapath_o.multiplies',
      numbered('multiplier', units.multipliers),
      starting.map(unitName),
    ),
    ...bits(
      'datapath_o.tests',
      flags,
      starting.map(({ operation }) => operation.flag),
    ),
    'word_o.count': run ? countOf(run, units.cascade) : 0,
  };
}

export function controlStoreOf(program: Program): ControlStore {
  const layout = layoutOf(program);
  const wordOf = (stretch: Stretch, cycle: Cycle): ControlWord => {
    const { fields, remarks } = routeFields(program, layout, cycle);
    const phase = `ladder_pkg::${constantName(cycle.phase)}`;
    return {
      fields: { 'word_o.phase': phase, ...fields, ...unitFields(program, cycle) },
      remarks,
      cycles: 1,
      sources: distinctLines(cycle.activities.map(({ slot }) => slot.operation.source)),
      stretch,
      offset: cycle.offset,
    };
  };
  // The sequencer counts on two words at the start, and on two in the loop, however empty they are.
  const runs = timelineOf(program).flatMap((stretch) => {
    const [first, ...rest] = stretch.cycles.map((cycle) => wordOf(stretch, cycle));
    return [first, ...compress(rest)];
  });
  const addressOf = (id: StretchId): number => runs.findIndex(({ stretch }) => stretch.id === id);

  const words = runs.map((run, address) => {
    const { flow, target }: Pick<Stretch, 'flow' | 'target'> =
      runs[address + 1]?.stretch === run.stretch ? { flow: 'next' } : run.stretch;
    const sequencing = {
      'word_o.flow': `ladder_pkg::Flow${constantName(flow)}`,
      'word_o.target': target ? addressOf(target) : 0,
      'word_o.repeats': run.cycles - 1,
    };
    return { ...run, fields: { ...sequencing, ...run.fields } };
  });
  return { program, layout, words, addressOf };
}
