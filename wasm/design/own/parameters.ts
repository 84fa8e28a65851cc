/** A module's field and parameters, as those of a core. */
import { CUSTOM_CURVE_NAMES } from '#input';
import {
  CURVE25519,
  CURVES,
  CUSTOM_CURVE,
  displayName,
  findCurve,
  PrimeField,
  type Field,
} from '#math';
import type { Literal } from '../descriptor';
import { INPUT_NAMES } from '../inputs';
import { curveOf, curveParameter, type Parameters, type ParameterSpec } from '../parameters';
import type { ModuleDescription, OwnParameter } from './description';

export const LARGEST_INTEGER = 2 ** 31 - 1;

/** The commands' own flags, and the keys that the explorer keeps in a link. */
export const TAKEN_NAMES: readonly string[] = [
  ...INPUT_NAMES,
  ...CUSTOM_CURVE_NAMES,
  ...'curve prime module op key vcd json out name synth rtl help random seed share'.split(' '),
  ...'v cycle panel tab embed present case expect latency blocks file instance jump'.split(' '),
  ...'signals signal zoom markers span top design route device'.split(' '),
];

export function flagOf({ name }: Pick<OwnParameter, 'name'>): string {
  return TAKEN_NAMES.includes(name) ? `param-${name}` : name;
}

export function parameterSpec(parameter: OwnParameter, top: string): ParameterSpec {
  const { name, width, values } = parameter;
  const common = { name: flagOf(parameter), label: name, help: `The parameter ${name} of ${top}.` };
  if (values.some((value) => typeof value === 'string')) {
    const choices = values.map((value) => ({ value, label: String(value) }));
    return { ...common, kind: 'choice', choices, fallback: () => values[0] };
  }
  const numbers = values.map(Number);
  return {
    ...common,
    kind: 'integer',
    isSparse: true,
    range: () => [0, Math.min(LARGEST_INTEGER, 2 ** width - 1)],
    fallback: () => numbers[0],
    landmarks: () => numbers.toSorted((a, b) => a - b),
  };
}

/** Each keeps the width of its default, which an untyped parameter would lose to a shorter literal. */
export function literalsOf(
  { parameters }: Pick<ModuleDescription, 'parameters'>,
  chosen: Parameters,
): Record<string, Literal> {
  const entries = parameters.map((parameter): [string, Literal] => {
    const { name, width } = parameter;
    const value = chosen[flagOf(parameter)];
    return [
      name,
      typeof value === 'number' && width === 32 ? value : { value: BigInt(value), width },
    ];
  });
  return Object.fromEntries(entries);
}

export function fieldOf({ field }: Pick<ModuleDescription, 'field'>): Field {
  return 'prime' in field ? new PrimeField(BigInt(`0x${field.prime}`)) : curveOf(field).field;
}

function fixed(name: string, label: string, help: string, value: string): ParameterSpec {
  return {
    kind: 'choice',
    name,
    label,
    help,
    choices: [{ value, label: value }],
    fallback: () => value,
  };
}

/** What the module is for. Any curve over its field will do, unless it has one curve's constants built in. */
export function problemSpec(module: ModuleDescription): ParameterSpec {
  const { field, does, ports, top } = module;
  if (!does) return { ...fixed('module', 'Module', 'The top module.', top), matters: () => false };
  if ('prime' in field) return fixed('prime', 'Prime', 'The modulus, in hex.', String(field.prime));
  const own = curveOf(field);
  const suits = ({ field: { modulus }, a, b }: typeof own): boolean =>
    modulus === own.field.modulus &&
    (does !== 'kp' ||
      ((ports.curve_a !== undefined || a === own.a) &&
        (ports.curve_b !== undefined || b === own.b)));
  const isCustom = field.curve === CUSTOM_CURVE;
  const reason = `${top} is built for ${isCustom ? `the polynomial ${field.poly}` : displayName(findCurve(own.name)!)}.`;
  return {
    ...curveParameter([...CURVES, CURVE25519].filter(suits), String(field.curve), {
      allowsCustom: isCustom,
      whyNot: () => reason,
    }),
    custom: isCustom ? field : undefined,
    refuse: (parameters) => (suits(curveOf(parameters)) ? undefined : reason),
  };
}
