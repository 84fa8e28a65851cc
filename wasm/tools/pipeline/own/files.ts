/** Reads a person's files, and those that they name, from wherever they lie. */
import { dirname, join, relative, resolve, sep } from 'pathe';
import { InputError } from '#base';
import { COMMENT_OR_STRING, isVerilog, mentionsIn } from '#design';
import type { Disk } from './disk';

const MOST_FILES = 500;
const VHDL = /\.vhdl?$/i;

/** The text of each file, by its absolute path. */
export type Found = ReadonlyMap<string, string>;

export function readOwnFile(path: string, disk: Disk): string {
  if (VHDL.test(path))
    throw new InputError(
      `${path} is VHDL, which Verilator does not read. Convert it with GHDL: ghdl --synth --out=verilog FILES -e TOP > top.v`,
    );
  return disk.readText(path);
}

/** Simulators look for a named file in many places: beside the one that names it, in the project, or in an include folder. */
function placesFor(from: string, listed: readonly string[], home: string): string[] {
  const near = [from, ...listed].map((path) => dirname(path));
  const folders = [near[0], home, ...near, dirname(near[0]), dirname(home)];
  return [
    ...new Set(folders.flatMap((folder) => [folder, join(folder, 'include'), join(folder, 'inc')])),
  ];
}

/** Adds what `include, $readmemh and $readmemb name. Verilator reports what is not found. */
export function withNamed(listed: Found, home: string, disk: Disk): Found {
  const files = new Map(listed);
  const read = new Set([...listed.keys()].filter((path) => isVerilog(path.toLowerCase())));
  // The loop goes on to the paths that it adds.
  for (const path of read) {
    for (const { name, isIncluded } of mentionsIn(files.get(path)!)) {
      const found = placesFor(path, [...listed.keys()], home)
        .map((folder) => resolve(folder, name))
        .find(disk.isFile);
      if (!found || name.startsWith('/')) continue;
      if (!files.has(found)) files.set(found, readOwnFile(found, disk));
      if (isIncluded) read.add(found);
    }
    if (files.size > MOST_FILES) throw new InputError(`A design has at most ${MOST_FILES} files.`);
  }
  return files;
}

/** For each absolute path, one below the folder that holds them all, in characters that every tool takes. */
export function toolNames(paths: readonly string[]): Map<string, string> {
  let root = dirname(paths[0] ?? sep);
  while (paths.some((path) => relative(root, path).startsWith(`..${sep}`))) root = dirname(root);
  const plain = (path: string): string =>
    relative(root, path)
      .replace(/[^\w./-]|(?<=^|\/)[.-]/g, '_')
      .replace(/\.s?vh?$/i, (ending) => ending.toLowerCase());
  return new Map(paths.map((path) => [path, plain(path)]));
}

/** Of the listed files, those for a tool's command line: macros first, and a package before its users. */
export function inToolOrder(
  listed: readonly string[],
  files: Readonly<Record<string, string>>,
): string[] {
  const code = (path: string): string => files[path].replace(COMMENT_OR_STRING, ' ');
  const included = Object.values(files)
    .flatMap(mentionsIn)
    .filter(({ isIncluded }) => isIncluded);
  const isIncluded = (path: string): boolean =>
    included.some(({ name }) => `/${path}`.endsWith(`/${name.replace(/^(\.+\/)+/, '')}`));
  const given = listed.filter((path) => isVerilog(path) && !isIncluded(path));
  const packagesIn = (path: string): string[] =>
    [...code(path).matchAll(/\bpackage\s+(\w+)\s*;/g)].map(([, name]) => name);
  const ordered = new Set(given.filter((path) => !/\b(module|package)\b/.test(code(path))));
  const place = (path: string, users: readonly string[]): void => {
    const isNeeded = (other: string): boolean =>
      packagesIn(other).some((name) => new RegExp(`\\b${name}\\s*::`).test(code(path)));
    for (const other of given)
      if (!ordered.has(other) && !users.includes(other) && isNeeded(other))
        place(other, [...users, other]);
    ordered.add(path);
  };
  for (const path of given) place(path, [path]);
  return [...ordered];
}
