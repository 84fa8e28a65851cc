import { toolPaths, verilogLiteral, type Compilation } from '#design';
import type { Sources } from '#sim';
import { host } from '#tools/host';
import type { ToolResult } from '../host';
import { explainFailure } from '../tool-error';

export const LANGUAGE_FLAGS = [
  ...['--no-timing', '--timescale', '1ns/1ns'],
  // Loops stay loops, which gives a seventh of the tree and of the C++.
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

export function runVerilator(
  args: readonly string[],
  files: Sources,
  signal?: AbortSignal,
): Promise<ToolResult> {
  return host.run({ tool: 'verilator', args, files }, { signal }).catch((error: unknown) => {
    throw explainFailure('Verilator', error);
  });
}
