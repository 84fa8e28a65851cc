import { BuildError } from '../base/build-error';
import type { Sources } from '../sim/types';
import type { Hardware } from './descriptor';
import { namedPaths, withNamedFiles } from './named-files';

export const GENERATED_FOLDER = 'generated';
/** It is among the sources, so that the page has it for an export wherever it has the RTL. */
export const LICENCE = 'LICENSE';

export function sourceText(sources: Sources, path: string): string {
  if (!Object.hasOwn(sources, path)) throw new BuildError(`The RTL has no file ${path}.`, path);
  return sources[path];
}

/**
 * The text of every file of the hardware by path: those that tools are given, in the order in which
 * they must read them, and then the included and data files.
 * @param prefix of every path, where the tools run above the RTL folder.
 */
export function compiledFiles(hardware: Hardware, sources: Sources, prefix = ''): Sources {
  const written = [...new Set(hardware.files)].map((path): [string, string] => [
    path,
    sourceText(sources, path),
  ]);
  const generated = Object.entries(hardware.generated).map(([name, text]) => [
    `${GENERATED_FOLDER}/${name}`,
    text,
  ]);
  const comesFirst = ([path, text]: [string, string]): boolean =>
    path.endsWith('.vlt') || /^\s*package\b/m.test(text);
  const listed = Object.fromEntries([
    ...written.filter(comesFirst),
    ...generated,
    ...written.filter((file) => !comesFirst(file)),
  ]);
  return withNamedFiles(listed, sources, prefix);
}

/** The paths that Verilator is given. It opens the included and data files by itself. */
export function toolPaths(files: Sources): string[] {
  const named = namedPaths(files);
  return Object.keys(files).filter((path) => !named.has(path));
}

/** The same for the other tools, without Verilator's waiver files. */
export function systemVerilogPaths(files: Sources): string[] {
  return toolPaths(files).filter((path) => !path.endsWith('.vlt'));
}

/** A top-level parameter as a literal that all three tools read. */
export function verilogLiteral(value: number | bigint): string {
  if (typeof value === 'number') return String(value);
  return `${value.toString(2).length}'h${value.toString(16)}`;
}
