import { BuildError, perObject } from '#base';
import type { Clocking, Sources } from '#sim';
import type { Hardware, Literal } from './descriptor';
import { namedPaths, withNamedFiles } from './named-files';

export const GENERATED_FOLDER = 'generated';
/** It is among the sources, so that the page has it for an export wherever it has the RTL. */
export const LICENCE = 'LICENSE';

/** In a copy of the RTL folder, a listing that was changed has its original here. */
export const SHIPPED_FOLDER = 'shipped';

/** What Verilator, Yosys and Icarus are given. */
export interface Compilation {
  readonly top: string;
  readonly parameters: Readonly<Record<string, Literal>>;
  readonly clocking: Clocking;
  /** Those that a tool reads, in that order, and then the included and data files. */
  readonly files: Sources;
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function sourceText(sources: Sources, path: string): string {
  if (!Object.hasOwn(sources, path)) throw new BuildError(`The RTL has no file ${path}.`, path);
  return sources[path];
}

const overlaid = perObject((sources: Sources) =>
  perObject((overlay: Sources): Sources => ({ ...sources, ...overlay })),
);

/** The RTL folder as a design of a person's own sees it. */
export function withOverlay(sources: Sources, { overlay }: { overlay?: Sources }): Sources {
  return overlay ? overlaid(sources)(overlay) : sources;
}

export function shippedListings(sources: Sources): Sources {
  const paths = Object.keys(sources);
  return Object.fromEntries(
    paths.map((path) => [path, sources[`${SHIPPED_FOLDER}/${path}`] ?? sources[path]]),
  );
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
export function verilogLiteral(literal: Literal): string {
  if (typeof literal === 'number') return String(literal);
  const { value, width } =
    typeof literal === 'bigint' ? { value: literal, width: literal.toString(2).length } : literal;
  return `${width}'h${value.toString(16)}`;
}
