import { toolPaths, verilogLiteral, type Compilation } from '#design';
import type { ProcessOptions } from '../process';
import { runTool } from '../toolchain/tools';
import { explainFailure } from '../workspace';

export const LANGUAGE_FLAGS = [
  ...['--no-timing', '--timescale', '1ns/1ns'],
  // Loops stay loops: a seventh of the C++ at the same speed.
  ...['--unroll-count', '1'],
  // A designer's work in progress should run, warnings or not.
  '-Wno-fatal',
];

export function designArguments({ top, parameters, files }: Compilation): string[] {
  const settings = Object.entries(parameters).map(
    ([name, value]) => `-G${name}=${verilogLiteral(value)}`,
  );
  return ['--top-module', top, ...settings, ...toolPaths(files)];
}

/** Resolves to what it printed. */
export function runVerilator(args: readonly string[], options: ProcessOptions): Promise<string> {
  return runTool('verilator_bin', args, options).catch((error: unknown) => {
    throw explainFailure('Verilator', error);
  });
}
