/** How the RTL numbers its multiplexers and their sources. */
import { indexBits } from '../../microcode';
import { KEY_FLAGS, OPERANDS } from './listings';
import type { Program } from './program';
import { registerName } from './wiring';

export interface Layout {
  /** Those of the units, then those of the working registers. */
  readonly muxes: readonly string[];
  readonly unitMuxes: number;
  /** The registers, then the units' results. */
  readonly sources: readonly string[];
  readonly stored: number;
  /** What a route can obey. The first is never set. */
  readonly conditions: readonly (string | undefined)[];
  readonly maxWays: number;
  readonly selectBits: number;
  readonly countBits: number;
}

export function numbered(unit: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${unit}${index}`);
}

/** A multiplexer that the program never uses gives 0. */
export function waysOf({ wiring }: Program, mux: string): readonly string[] {
  return wiring.get(mux) ?? ['zero'];
}

export function layoutOf(program: Program): Layout {
  const { units, wiring } = program;
  const squarers = numbered('squarer', program.squarers);
  const pairs = [
    ...numbered('multiplier', units.multipliers),
    ...numbered('adder', program.adders),
  ];
  const cascade = numbered('cascade', units.cascade > 1 ? 1 : 0);
  const stored = Array.from({ length: OPERANDS.length + program.registers }, (_, register) =>
    registerName(register),
  );
  const unitMuxes = [
    ...squarers.map((unit) => `${unit}a`),
    ...pairs.flatMap((unit) => [`${unit}a`, `${unit}b`]),
    ...['tester0', ...cascade].map((unit) => `${unit}a`),
  ];
  const maxWays = Math.max(...[...wiring.values()].map((ways) => ways.length));
  return {
    muxes: [...unitMuxes, ...stored.slice(OPERANDS.length)],
    unitMuxes: unitMuxes.length,
    sources: [...stored, ...squarers, ...pairs, ...cascade],
    stored: stored.length,
    conditions: [undefined, ...KEY_FLAGS, ...program.flags],
    maxWays,
    selectBits: indexBits(maxWays),
    countBits: indexBits(units.cascade + 1),
  };
}
