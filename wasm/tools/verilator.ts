/** SystemVerilog to C++, and the lint. */
import { compiledFiles, toolPaths, verilogLiteral } from '../design/compiled-files';
import type { Hardware } from '../design/descriptor';
import { includedFiles } from '../design/named-files';
import { RtlIndex, withoutComments } from '../sim/rtl-index';
import type { Sources } from '../sim/types';
import { withScratchFolder } from './cache';
import { memoByText } from './memo-by-text';
import type { ProcessOptions } from './process';
import { runTool } from './toolchain/tools';
import { explainFailure, writeFiles } from './workspace';

export const CPP_FOLDER = 'cpp';

const LANGUAGE_FLAGS = [
  ...['--no-timing', '--timescale', '1ns/1ns'],
  // Loops stay loops: a seventh of the C++ at the same speed.
  ...['--unroll-count', '1'],
  // A designer's work in progress should run, warnings or not.
  '-Wno-fatal',
];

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

/** Every word that may name a signal. Loop counters are left out: exposed, they slow their loops. */
function candidateNames(body: string): string[] {
  const counters = body.matchAll(/(?:\bgenvar|\bfor\s*\(\s*int(?:\s+unsigned)?)\s+(\w+)/g);
  const names = new Set(body.match(/\b[a-z_]\w*/gi));
  for (const [, counter] of counters) names.delete(counter);
  return [...names].sort();
}

const modulesIn = memoByText((text) =>
  [...new RtlIndex({ text }, '').modules.values()].map((module) => ({
    name: module.name,
    names: candidateNames(module.body),
    usesMacros: module.body.includes('`'),
  })),
);

/** The Verilator configuration that makes signals readable. */
export function exposureFile(hardware: Hardware, files: Sources, exposure: Exposure): string {
  const isWanted = (module: string, name: string): boolean => {
    if (module === hardware.top) return exposure === 'signals' || /_(i|ni|o)$/.test(name);
    const isCopyOfTopPort = name === 'clk_i' || name === 'rst_ni';
    return exposure === 'signals' && !hardware.opaque.includes(module) && !isCopyOfTopPort;
  };
  // An included file, or a macro from one, may declare signals for a module.
  const included = candidateNames(
    Object.values(includedFiles(files)).map(withoutComments).join('\n'),
  );
  const lines = Object.values(files)
    .flatMap(modulesIn)
    .flatMap((module) =>
      (module.usesMacros ? [...new Set([...module.names, ...included])] : module.names)
        .filter((name) => isWanted(module.name, name))
        .map((name) => `public_flat_rd -module "${module.name}" -var "${name}"`),
    );
  return ['`verilator_config', ...lines, ''].join('\n');
}

export function designArguments(hardware: Hardware, files: Sources): string[] {
  const parameters = Object.entries(hardware.parameters).map(
    ([name, value]) => `-G${name}=${verilogLiteral(value)}`,
  );
  return ['--top-module', hardware.top, ...parameters, ...toolPaths(files)];
}

/** Writes the files into `options.cwd`, and the C++ into its `CPP_FOLDER`. */
export async function verilate(
  hardware: Hardware,
  files: Sources,
  options: ProcessOptions & { cwd: string },
): Promise<void> {
  await writeFiles(options.cwd, files);
  try {
    await runTool(
      'verilator_bin',
      [...VERILATOR_FLAGS, ...designArguments(hardware, files)],
      options,
    );
  } catch (error) {
    throw explainFailure('Verilator', error);
  }
}

/** Verilator's warnings, as it prints them. Empty for clean RTL. */
export function lint(hardware: Hardware, sources: Sources, signal?: AbortSignal): Promise<string> {
  const files = compiledFiles(hardware, sources);
  return withScratchFolder(async (cwd) => {
    await writeFiles(cwd, files);
    const flags = [...LINT_FLAGS, '--quiet', ...designArguments(hardware, files)];
    return runTool('verilator_bin', flags, { cwd, signal }).catch((error: unknown) => {
      throw explainFailure('Verilator', error);
    });
  });
}
