/** What the commands share: their flags, and how they read them. */
import { Command, Option } from 'commander';
import { InputError } from '#base';
import {
  parameterNames,
  resolveParameters,
  type Core,
  type Parameters,
  type ParameterSpec,
} from '#design';
import { CUSTOM_CURVE } from '#math';
import type { Sources } from '#sim';
import { readSources } from '#tools';

export const EXIT = { done: 0, failed: 1, badInput: 2 } as const;

export interface CommandSpec {
  readonly name: string;
  readonly summary: string;
  /** What follows `curvescope` in a typical use. */
  readonly example: string;
  /** Whether the first argument is a core, whose parameters are then flags. */
  readonly takesCore: boolean;
  /** Adds further arguments and flags. The core is missing only for the general help. */
  define(command: Command, core?: Core): void;
  /** Resolves to the exit status. */
  run(invocation: Invocation): Promise<number>;
}

export class Invocation {
  private cachedSources?: Sources;

  constructor(
    private readonly command: Command,
    private readonly chosenCore?: Core,
  ) {}

  get core(): Core {
    if (!this.chosenCore) throw new Error('This command takes no core.');
    return this.chosenCore;
  }

  /** The arguments after the core. */
  get args(): string[] {
    return this.command.args.slice(this.chosenCore ? 1 : 0);
  }

  get sources(): Sources {
    return (this.cachedSources ??= readSources(this.text('rtl')));
  }

  /** A flag's value, by its name on the command line. */
  text(name: string): string | undefined {
    const value = this.command.getOptionValue(new Option(`--${name}`).attributeName());
    return value === undefined ? undefined : String(value);
  }

  /** The values of a flag that may be repeated. */
  list(name: string): string[] {
    return this.command.getOptionValue(name) ?? [];
  }

  has(name: string): boolean {
    return this.text(name) !== undefined;
  }

  /** Those of the named flags that were given. */
  given(names: readonly string[]): Record<string, string> {
    const present = names.filter((name) => this.has(name));
    return Object.fromEntries(present.map((name) => [name, this.text(name) ?? '']));
  }

  givenParameters(): Record<string, string> {
    const given = this.given(parameterNames(this.core.parameters));
    if ('poly' in given && (given.curve ?? CUSTOM_CURVE) !== CUSTOM_CURVE) {
      throw new InputError('Give --curve or --poly, not both.');
    }
    if (!('poly' in given) && ('curve-a' in given || 'curve-b' in given)) {
      throw new InputError('--curve-a and --curve-b need --poly, the polynomial of their field.');
    }
    return given;
  }

  parameters(): Parameters {
    return resolveParameters(this.core.parameters, {
      ...this.givenParameters(),
      ...this.given(['op']),
    });
  }

  /** Names the parameters that were moved from their defaults and make no difference. */
  warnOfIdleFlags(parameters: Parameters): void {
    for (const { name, matters, fallback } of this.core.parameters) {
      if (matters?.(parameters) === false && parameters[name] !== fallback(parameters)) {
        console.error(`warning: --${name} has no effect on this design.`);
      }
    }
  }

  integer(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InputError(`--${name} must be a whole number from ${min} to ${max}.`);
  }
}

/** The values that a parameter takes, with the others at their defaults. */
export function describeValues(spec: ParameterSpec, defaults: Parameters): string {
  if (spec.kind === 'integer' && spec.isSparse) return 'a whole number';
  if (spec.kind === 'integer') return spec.range(defaults).join(' to ');
  if (spec.kind === 'choice') return spec.choices.map(({ value }) => value).join(', ');
  return 'a SEC or NIST name';
}

const CUSTOM_CURVE_FLAGS = {
  '--poly <exponents>': 'a custom field: an irreducible trinomial or pentanomial, such as 113,9,0',
  '--curve-a <hex>': 'a in the custom curve y² + xy = x³ + ax² + b (default 1)',
  '--curve-b <hex>': 'b in the custom curve (default 1)',
};

export function addParameterFlags(command: Command, core: Core): void {
  const defaults = resolveParameters(core.parameters, {});
  for (const spec of core.parameters) {
    const values = `${describeValues(spec, defaults)}; default ${defaults[spec.name]}`;
    command.option(`--${spec.name} <value>`, `${spec.help} (${values})`);
    if (spec.kind !== 'curve') continue;
    // Without help where the core refuses them, so that the refusal can give its reason.
    for (const [flag, help] of Object.entries(CUSTOM_CURVE_FLAGS)) {
      command.addOption(new Option(flag, help).hideHelp(!spec.allowsCustom));
    }
  }
}

export function addJsonFlag(command: Command): void {
  command.option('--json', 'print one JSON object');
}

export function printJson(value: object): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Columns padded to line up. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const text = rows.map((row) => row.map((cell) => cell.toLocaleString('en')));
  const widthOf = (column: number): number =>
    Math.max(...text.map((row) => row[column]?.length ?? 0));
  for (const row of text) {
    console.log(
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    );
  }
}

export function describeDesign(core: Core, parameters: Parameters): string {
  return [core.id, ...Object.entries(parameters).map(([name, value]) => `${name}=${value}`)].join(
    ' ',
  );
}

export function reportProgress(step: string): void {
  console.error(`${step}…`);
}
