/** SystemVerilog to C++, and the lint. */
import type { Compilation } from '#design';
import { clockAndReset, identifierOf, type Manifest, type Sources } from '#sim';
import { host } from '#tools/host';
import { CPP_FOLDER } from '../cpp';
import { designArguments, LANGUAGE_FLAGS, runVerilator } from './run';

export const VERILATOR_FLAGS = [
  ...LANGUAGE_FLAGS,
  ...['--cc', '--prefix', 'Vtop', '--Mdir', CPP_FOLDER, '-O3'],
  // The harness chooses what variables power up with.
  ...['--x-assign', '0', '--x-initial', 'unique'],
  ...host.translationFlags,
];

/** A run of its own, as an exposed signal counts as used. A file may hold several modules. */
export const LINT_FLAGS = [
  ...[...LANGUAGE_FLAGS, '--lint-only', '-Wall', '-Wno-DECLFILENAME'],
  // In an inlined module, the browser's Verilator takes a function's arguments to hide the parent's signals.
  '-fno-inline',
];

/** `ports` exposes only what a driver needs, for measuring what the other signals cost. */
export type Exposure = 'signals' | 'ports';

/** The Verilator configuration that makes signals readable. */
export function exposureFile(
  { top, modules, ports, clocking }: Manifest,
  opaque: readonly string[],
  exposure: Exposure,
): string {
  const isWanted = (module: string, name: string, isRegister = false): boolean => {
    if (module === top) return exposure === 'signals' || ports.some((port) => port.name === name);
    const isCopyOfTopPort = clockAndReset(clocking).includes(name);
    return exposure === 'signals' && (isRegister || !opaque.includes(module)) && !isCopyOfTopPort;
  };
  const lines = Object.entries(modules).flatMap(([module, { variables }]) =>
    Object.entries(variables)
      .filter(([path, { isRegister }]) => isWanted(module, identifierOf(path), isRegister))
      .map(([path]) => `public_flat_rd -module "${module}" -var "${identifierOf(path)}"`),
  );
  return ['`verilator_config', ...new Set(lines), ''].join('\n');
}

/** The C++, by paths in `CPP_FOLDER`. */
export async function verilate(compilation: Compilation, signal?: AbortSignal): Promise<Sources> {
  const args = [...VERILATOR_FLAGS, ...designArguments(compilation)];
  return (await runVerilator(args, compilation.files, signal)).files;
}

/** Verilator's warnings, as it prints them. Empty for clean RTL. */
export async function lint(compilation: Compilation, signal?: AbortSignal): Promise<string> {
  const args = [...LINT_FLAGS, '--quiet', ...designArguments(compilation)];
  return (await runVerilator(args, compilation.files, signal)).output;
}
