/** Expands parameters given as lists (`a,b,c`) and ranges (`a..b`) into configurations. */
import { InputError, quote } from '#base';
import { resolveParameters, type Core, type Parameters } from '#design';
import { designKey } from './points';

export const MAX_SWEEP = 100_000;

function tooMany(what: string, field?: string): InputError {
  const limit = MAX_SWEEP.toLocaleString('en');
  return new InputError(`${what}, and a sweep takes at most ${limit}.`, field);
}

function expandItem(name: string, item: string): string[] {
  if (item === '') throw new InputError(`The list for ${name} has an empty item.`, name);
  if (!item.includes('..')) return [item];
  const ends = /^(\d+)\.\.(\d+)$/.exec(item);
  const [from, to] = [Number(ends?.[1]), Number(ends?.[2])];
  if (!(from <= to)) {
    const form = 'two whole numbers, the lower first, as in 2..8';
    throw new InputError(`A range of ${name} needs ${form}, not ${quote(item)}.`, name);
  }
  if (to - from >= MAX_SWEEP) throw tooMany(`The range ${quote(item)} has too many values`, name);
  return Array.from({ length: to - from + 1 }, (_, i) => String(from + i));
}

export function parseValues(name: string, text: string): string[] {
  return [...new Set(text.split(',').flatMap((item) => expandItem(name, item.trim())))];
}

export interface Sweep {
  readonly designs: readonly Parameters[];
  /** How many combinations the core refused, by its reason. */
  readonly refused: ReadonlyMap<string, number>;
}

/**
 * Combinations that the core refuses are left out and counted. A value that works in none of them
 * is a mistake in the request, and throws.
 */
export function expandSweep(core: Core, lists: Readonly<Record<string, string>>): Sweep {
  const axes = core.parameters
    .filter(({ name }) => lists[name] !== undefined)
    .map(({ name }) => ({ name, values: parseValues(name, lists[name]) }));
  const size = axes.reduce((product, { values }) => product * values.length, 1);
  if (size > MAX_SWEEP) throw tooMany(`These lists make ${size.toLocaleString('en')} combinations`);
  const combinations = axes.reduce<Parameters[]>(
    (partial, { name, values }) =>
      partial.flatMap((given) => values.map((value) => ({ ...given, [name]: value }))),
    // The settings of a custom curve are no lists, and pass through.
    [lists],
  );

  const designs = new Map<string, Parameters>();
  const refused = new Map<string, number>();
  const blamed = new Map<string, InputError>();
  const accepted = new Set<string>();
  for (const given of combinations) {
    try {
      const parameters = resolveParameters(core.parameters, given);
      designs.set(designKey(core, parameters), parameters);
      for (const name in given) accepted.add(`${name}=${given[name]}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.set(error.message, (refused.get(error.message) ?? 0) + 1);
      blamed.set(`${error.field}=${given[error.field ?? '']}`, error);
    }
  }
  for (const [value, error] of blamed) {
    const unusable = !accepted.has(value) && axes.some(({ name }) => name === error.field);
    if (unusable || designs.size === 0) throw error;
  }
  return { designs: [...designs.values()], refused };
}
