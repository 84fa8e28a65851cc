import { BuildError } from '#base';
import type { Sources } from '#sim';
import type { Hardware } from './descriptor';
import { namedPaths, withNamedFiles } from './named-files';

export const GENERATED_FOLDER = 'generated';
/** It is among the sources, so that the page has it for an export wherever it has the RTL. */
export const LICENCE = 'LICENSE';

/** What Verilator, Yosys and Icarus are given. */
export interface Compilation {
  readonly top: string;
  readonly parameters: Readonly<Record<string, number | bigint>>;
  /** Those that a tool reads, in that order, and then the included and data files. */
  readonly files: Sources;
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function sourceText(sources: Sources, path: string): string {
  if (!Object.hasOwn(sources, path)) throw new BuildError(`The RTL has no file ${path}.`, path);
  return sources[path];
}

export function generatedFiles({ generate }: Hardware): Sources {
  const files = Object.entries(generate?.() ?? {});
  return Object.fromEntries(files.map(([name, text]) => [`${GENERATED_FOLDER}/${name}`, text]));
}

/**
 * The text of these files and of those that they name. A generated file takes the place of the
 * default table of its name.
 * @param prefix of every path, where the tools run above the RTL folder.
 */
export function compiledFiles(
  paths: readonly string[],
  generated: Sources,
  sources: Sources,
  prefix = '',
): Sources {
  const listed = paths.map((path) => {
    const replacement = `${GENERATED_FOLDER}/${baseName(path)}`;
    return replacement in generated
      ? [replacement, generated[replacement]]
      : [path, sourceText(sources, path)];
  });
  return withNamedFiles(Object.fromEntries(listed), sources, prefix);
}

/** The paths that a tool is given. It opens the included and data files by itself. */
export function toolPaths(files: Sources): string[] {
  const named = namedPaths(files);
  return Object.keys(files).filter((path) => !named.has(path));
}

/** A top-level parameter as a literal that all three tools read. */
export function verilogLiteral(value: number | bigint): string {
  if (typeof value === 'number') return String(value);
  return `${value.toString(2).length}'h${value.toString(16)}`;
}
