/** Pure functions between links, settings and configurations. */
import { InputError } from '#base';
import {
  chosenParameters,
  configure,
  curveOf,
  INPUT_NAMES,
  parameterNames,
  settingsOf,
  type Configuration,
  type Core,
  type Parameters,
  type Settings,
} from '#design';
import { displayName, findCurve } from '#math';
import type { Sources } from '#sim';
import { LINK_VERSION, type Query } from './link-format';
import { configureLinked, linkedSettings } from './private-scalars';

export function isInputName(name: string): boolean {
  return INPUT_NAMES.includes(name);
}

function isSetting(core: Core, name: string): boolean {
  return name === 'op' || isInputName(name) || parameterNames(core.parameters).includes(name);
}

export function pick<T>(
  record: Readonly<Record<string, T>>,
  keep: (name: string) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => keep(name)));
}

/** The keys of a link that decide the run. All others are the views'. */
export function settingsIn(core: Core, query: Query): Query {
  return pick(query, (name) => isSetting(core, name));
}

/** A link with every parameter and input, and the view state of an earlier one. */
export function queryFor(configuration: Configuration, earlier: Query): Query {
  const settings = Object.entries(linkedSettings(configuration)).map(([name, v]) => [
    name,
    String(v),
  ]);
  const view = pick(earlier, (name) => name !== 'v' && !isSetting(configuration.core, name));
  return { v: LINK_VERSION, ...Object.fromEntries(settings), ...view };
}

/** Only what differs from its default, so that the rest follows a change of field or width. */
export function chosenSettings(configuration: Configuration, sources: Sources): Settings {
  const { core, parameters, operation } = configuration;
  const all = linkedSettings(configuration);
  const defaults = settingsOf(configure(core, { ...parameters, op: operation.id }, sources));
  const differs = (name: string): boolean => all[name] !== defaults[name];
  const isChosen = (name: string): boolean =>
    name === 'x' || name === 'y' ? differs('x') || differs('y') : differs(name);
  return {
    ...chosenParameters(core.parameters, parameters),
    op: operation.id,
    ...pick(all, (name) => isInputName(name) && isChosen(name)),
  };
}

export interface Repair {
  readonly configuration: Configuration;
  /** One for each setting that had to give way. */
  readonly faults: readonly InputError[];
}

/** The settings that stand or fall with the one at fault. */
export function namesAtFault(field = ''): string[] {
  const groups = [
    ['x', 'y', 'point'],
    ['k', 'k-dec', 'k-bin'],
  ];
  return groups.find((names) => names.includes(field)) ?? [field];
}

function withoutFault(settings: Settings, field?: string): Settings {
  return pick(settings, (name) => !namesAtFault(field).includes(name));
}

/** Configures with `fixed`, and with as many of the `flexible` settings as go with them. */
export function repair(core: Core, flexible: Settings, fixed: Settings, sources: Sources): Repair {
  const faults: InputError[] = [];
  for (let kept = flexible; ;) {
    try {
      return { configuration: configureLinked(core, { ...kept, ...fixed }, sources), faults };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fewer = withoutFault(kept, error.field);
      const faultIsFixed =
        Object.keys(withoutFault(fixed, error.field)).length < Object.keys(fixed).length;
      if (faultIsFixed || Object.keys(fewer).length === Object.keys(kept).length) throw error;
      faults.push(error);
      kept = fewer;
    }
  }
}

/** Like `repair`, but a number that is out of range goes to the nearer end of its range. */
export function repairLink(core: Core, settings: Settings, sources: Sources): Repair {
  const repaired = repair(core, settings, {}, sources);
  const clamped = core.parameters.flatMap((spec) => {
    const wanted = Number.parseInt(String(settings[spec.name]));
    const atFault = repaired.faults.some(({ field }) => field === spec.name);
    if (spec.kind !== 'integer' || !atFault || Number.isNaN(wanted)) return [];
    const [min, max] = spec.range(repaired.configuration.parameters);
    return [[spec.name, Math.max(min, Math.min(max, wanted))]];
  });
  if (clamped.length === 0) return repaired;
  const nearest = repair(core, { ...settings, ...Object.fromEntries(clamped) }, {}, sources);
  return { ...repaired, configuration: nearest.configuration };
}

/** Another field counts for more than any other difference. */
function distance(wanted: Parameters, other: Parameters): number {
  let total = 0;
  for (const [name, value] of Object.entries(wanted)) {
    if (value === other[name]) continue;
    if (name === 'curve') {
      total += 20 + Math.abs(curveOf(wanted).field.bits - curveOf(other).field.bits);
    } else {
      total += typeof value === 'number' ? 1 + Math.abs(Math.log(value / Number(other[name]))) : 2;
    }
  }
  return total;
}

export function nearestOf(wanted: Parameters, offered: readonly Parameters[]): Parameters | null {
  return offered.toSorted((p, q) => distance(wanted, p) - distance(wanted, q))[0] ?? null;
}

/** "Field B-163, segments 4" */
export function describeParameters(core: Core, parameters: Parameters): string {
  return core.parameters
    .filter(({ name }) => name in parameters)
    .map(({ name, label, kind }) => {
      const curve = kind === 'curve' && findCurve(String(parameters[name]));
      return `${label.toLowerCase()} ${curve ? displayName(curve) : parameters[name]}`;
    })
    .join(', ');
}
