/** What the RTL calls the multiplexers, their sources and the conditions that they obey. */
import { constantName, indexBits } from '#microcode';
import { KEY_FLAGS, OPERANDS } from './listings';
import type { Program } from './program';
import { MASK } from './protection';
import { registerName } from './wiring';

/** A field of `selects_t`, and the multiplexers that it sets. */
export interface MuxGroup {
  readonly field: string;
  /** Whether the field has an index. */
  readonly isArray: boolean;
  readonly muxes: readonly string[];
}

export interface Layout {
  readonly groups: readonly MuxGroup[];
  /** The RTL's name for each register, and then for each unit's result. */
  readonly sources: ReadonlyMap<string, string>;
  /** Each flag that a route can obey, and the RTL's name for it. A test's hides one of the hardware's. */
  readonly conditions: readonly (readonly [flag: string, name: string])[];
  readonly maxWays: number;
  readonly selectBits: number;
}

export function numbered(unit: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${unit}${index}`);
}

/** A multiplexer that the program never uses gives 0. */
export function waysOf({ wiring }: Program, mux: string): readonly string[] {
  return wiring.get(mux) ?? ['zero'];
}

export function sourceName({ sources }: Layout, source: string): string {
  return sources.get(source) ?? constantName(source);
}

export function layoutOf(program: Program): Layout {
  const { units, operands, wiring, registers, squarers, adders, flags } = program;
  const group = (field: string, unit: string, side: string, count?: number): MuxGroup => ({
    field,
    isArray: count !== undefined,
    muxes: numbered(unit, count ?? 1).map((name) => name + side),
  });
  const stored = [
    ...OPERANDS.map(constantName),
    ...numbered('Constant', operands.length - OPERANDS.length),
    ...numbered('R', registers),
  ].map((name, register): [string, string] => [registerName(register), name]);
  const results = (unit: string, result: string, count: number): [string, string][] =>
    numbered(unit, count).map((name, index) => [name, `${result}${index}`]);
  const maxWays = Math.max(...[...wiring.values()].map((ways) => ways.length));
  const conditions = [
    ...[...KEY_FLAGS, MASK].map((flag) => [flag, `On${constantName(flag)}`] as const),
    ...flags.map((flag, index) => [flag, `OnFlag${index}`] as const),
  ];
  return {
    groups: [
      { field: 'store', isArray: true, muxes: stored.slice(operands.length).map(([mux]) => mux) },
      group('cascade', 'cascade', 'a'),
      group('tester', 'tester', 'a'),
      group('adder_b', 'adder', 'b', adders),
      group('adder_a', 'adder', 'a', adders),
      group('multiplier_b', 'multiplier', 'b', units.multipliers),
      group('multiplier_a', 'multiplier', 'a', units.multipliers),
      group('squarer', 'squarer', 'a', squarers),
    ],
    sources: new Map([
      ...stored,
      ...results('squarer', 'Square', squarers),
      ...results('multiplier', 'Product', units.multipliers),
      ...results('adder', 'Sum', adders),
      ...results('cascade', 'Power', units.cascade > 1 ? 1 : 0),
    ]),
    conditions,
    maxWays,
    // A field holds either a way, or a condition or none.
    selectBits: indexBits(Math.max(maxWays, conditions.length + 1)),
  };
}
