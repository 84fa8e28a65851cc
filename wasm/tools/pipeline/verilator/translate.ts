/** SystemVerilog to C++, and the lint. */
import type { Compilation, Hardware } from '#design';
import { clockAndReset, identifierOf, type Manifest, type Sources } from '#sim';
import { host } from '#tools/host';
import { CPP_FOLDER } from '../cpp';
import { withSharedCode } from '../shared-code';
import { designArguments, LANGUAGE_FLAGS, runVerilator } from './run';

const VERILATOR_FLAGS = [
  ...LANGUAGE_FLAGS,
  ...['--cc', '--prefix', 'Vtop', '--Mdir', CPP_FOLDER, '-O3'],
  // The harness chooses what variables power up with.
  ...['--x-assign', '0', '--x-initial', 'unique'],
  ...(host.unrollsLoops ? ['--unroll-count', '32'] : []),
  ...host.translationFlags,
];

/** Raise the number whenever the same RTL would give other C++. */
export const TRANSLATOR_IDENTITY = [VERILATOR_FLAGS, 1];

/** A run of its own, as an exposed signal counts as used. A file may hold several modules. */
export const LINT_FLAGS = [
  ...[...LANGUAGE_FLAGS, '--lint-only', '-Wall', '-Wno-DECLFILENAME'],
  // In an inlined module, the browser's Verilator takes a function's arguments to hide the parent's signals.
  '-fno-inline',
];

/** `ports` exposes only what a driver needs, for measuring what the other signals cost. */
export type Exposure = 'signals' | 'ports';

/** What decides a model's C++ besides the RTL. */
export type Shaping = Pick<Hardware, 'opaque' | 'repeated'> & { readonly exposure: Exposure };

const readable = (module: string, name: string): string =>
  `public_flat_rd -module "${module}" -var "${name}"`;

function exposureRules(
  { top, modules, ports, clocking }: Manifest,
  { opaque = [], exposure }: Shaping,
): string[] {
  const isWanted = (module: string, name: string, isRegister = false): boolean => {
    if (module === top) return exposure === 'signals' || ports.some((port) => port.name === name);
    const isCopyOfTopPort = clockAndReset(clocking).includes(name);
    return exposure === 'signals' && (isRegister || !opaque.includes(module)) && !isCopyOfTopPort;
  };
  return Object.entries(modules).flatMap(([module, { variables }]) =>
    Object.entries(variables)
      .filter(([path, { isRegister }]) => isWanted(module, identifierOf(path), isRegister))
      .map(([path]) => readable(module, identifierOf(path))),
  );
}

/** A readable signal keeps its variable, where Verilator would put each instance's own expression. */
function sharingRules(repeated: NonNullable<Hardware['repeated']>): string[] {
  return Object.entries(repeated).flatMap(([module, names]) => [
    `no_inline -module "${module}"`,
    ...names.map((name) => readable(module, name)),
  ]);
}

/** The C++, by paths in `CPP_FOLDER`. */
export async function verilate(
  compilation: Compilation,
  manifest: Manifest,
  shaping: Shaping,
  signal?: AbortSignal,
): Promise<Sources> {
  const repeated = (host.unrollsLoops && shaping.repeated) || {};
  const rules = new Set([...exposureRules(manifest, shaping), ...sharingRules(repeated)]);
  const configuration = ['`verilator_config', ...rules, ''].join('\n');
  const files = { 'exposed.vlt': configuration, ...compilation.files };
  const args = [...VERILATOR_FLAGS, ...designArguments({ ...compilation, files })];
  return withSharedCode((await runVerilator(args, files, signal)).files, Object.keys(repeated));
}

/** Verilator's warnings, as it prints them. Empty for clean RTL. */
export async function lint(compilation: Compilation, signal?: AbortSignal): Promise<string> {
  const args = [...LINT_FLAGS, '--quiet', ...designArguments(compilation)];
  return (await runVerilator(args, compilation.files, signal)).output;
}
