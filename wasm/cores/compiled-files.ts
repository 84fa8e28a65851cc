import { BuildError } from '../sim/build-error';
import type { Sources } from '../sim/types';
import type { Hardware } from './descriptor';

export const GENERATED_FOLDER = 'generated';

export function sourceText(sources: Sources, path: string): string {
  if (!Object.hasOwn(sources, path)) throw new BuildError(`The RTL has no file ${path}.`, path);
  return sources[path];
}

/** The text of every file of the hardware by path, in the order in which tools must read them. */
export function compiledFiles(hardware: Hardware, sources: Sources): Sources {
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
  return Object.fromEntries([
    ...written.filter(comesFirst),
    ...generated,
    ...written.filter((file) => !comesFirst(file)),
  ]);
}

/** The paths that hold SystemVerilog, without Verilator's waiver files. */
export function systemVerilogPaths(files: Sources): string[] {
  return Object.keys(files).filter((path) => !path.endsWith('.vlt'));
}

/** A top-level parameter as a literal that all three tools read. */
export function verilogLiteral(value: number | bigint): string {
  if (typeof value === 'number') return String(value);
  return `${value.toString(2).length}'h${value.toString(16)}`;
}
