/** SystemVerilog to C++, and the lint. */
import type { Compilation } from '#design';
import { clockAndReset, identifierOf, type Manifest } from '#sim';
import { withScratchFolder } from '../cache';
import type { ProcessOptions } from '../process';
import { writeFiles } from '../workspace';
import { designArguments, LANGUAGE_FLAGS, runVerilator } from './run';

export const CPP_FOLDER = 'cpp';

export const VERILATOR_FLAGS = [
  ...LANGUAGE_FLAGS,
  ...['--cc', '--prefix', 'Vtop', '--Mdir', CPP_FOLDER, '-O3'],
  // The harness chooses what variables power up with.
  ...['--x-assign', '0', '--x-initial', 'unique'],
];

/** A run of its own, as an exposed signal counts as used. A file may hold several modules. */
export const LINT_FLAGS = [...LANGUAGE_FLAGS, '--lint-only', '-Wall', '-Wno-DECLFILENAME'];

/** `ports` exposes only what a driver needs, for measuring what the other signals cost. */
export type Exposure = 'signals' | 'ports';

/** The Verilator configuration that makes signals readable. */
export function exposureFile(
  { top, modules, ports, clocking }: Manifest,
  opaque: readonly string[],
  exposure: Exposure,
): string {
  const isWanted = (module: string, name: string): boolean => {
    if (module === top) return exposure === 'signals' || ports.some((port) => port.name === name);
    const isCopyOfTopPort = clockAndReset(clocking).includes(name);
    return exposure === 'signals' && !opaque.includes(module) && !isCopyOfTopPort;
  };
  const lines = Object.entries(modules).flatMap(([module, { variables }]) =>
    [...new Set(Object.keys(variables).map(identifierOf))]
      .filter((name) => isWanted(module, name))
      .map((name) => `public_flat_rd -module "${module}" -var "${name}"`),
  );
  return ['`verilator_config', ...lines, ''].join('\n');
}

/** Writes the files into `options.cwd`, and the C++ into its `CPP_FOLDER`. */
export async function verilate(
  compilation: Compilation,
  options: ProcessOptions & { cwd: string },
): Promise<void> {
  await writeFiles(options.cwd, compilation.files);
  await runVerilator([...VERILATOR_FLAGS, ...designArguments(compilation)], options);
}

/** Verilator's warnings, as it prints them. Empty for clean RTL. */
export function lint(compilation: Compilation, signal?: AbortSignal): Promise<string> {
  return withScratchFolder(async (cwd) => {
    await writeFiles(cwd, compilation.files);
    return runVerilator([...LINT_FLAGS, '--quiet', ...designArguments(compilation)], {
      cwd,
      signal,
    });
  });
}
