import type { Hardware } from '#design';
import {
  declarationOf,
  hasRegisters,
  isRegister,
  type Frame,
  type Manifest,
  type Signal,
  type Slice,
} from '#sim';

export interface CountedRegisters {
  readonly slices: readonly Slice[];
  readonly bits: number;
  /** Modules that hold registers which the model does not expose. */
  readonly hidden: readonly string[];
  /** Modules that are simulated with the core but are no part of it. */
  readonly outside: readonly string[];
}

export function countedRegisters(
  { signals, manifest }: { signals: readonly Signal[]; manifest: Manifest },
  { opaque = [], uncounted = [] }: Hardware,
): CountedRegisters {
  const isInside = (signal: string, modules: readonly string[]): boolean =>
    modules.some((module) => declarationOf(manifest, signal)?.enclosing.includes(module));
  const registers = signals.filter(({ name }) => isRegister(manifest, name));
  const slices = registers
    .filter(({ name }) => !isInside(name, uncounted))
    .map(({ name, width }) => ({ name, low: 0, width }));
  return {
    slices,
    bits: slices.reduce((sum, { width }) => sum + width, 0),
    hidden: opaque.filter(
      (name) => name in manifest.modules && hasRegisters(manifest.modules[name]),
    ),
    outside: uncounted.filter((module) => registers.some(({ name }) => isInside(name, [module]))),
  };
}

export function flipsBetween(before: Frame, after: Frame, slices: readonly Slice[]): number {
  const ones = (value: bigint): number => value.toString(2).replaceAll('0', '').length;
  return slices.reduce((sum, { name }) => sum + ones(before.value(name) ^ after.value(name)), 0);
}
