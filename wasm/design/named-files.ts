/**
 * The files that the RTL names in strings: those of `include, $readmemh and $readmemb. Verilator,
 * Yosys and Icarus each search for them in their own way, but all look in the folder that they run
 * in, so the tools are given every such name as a path from there.
 */
import { BuildError } from '#base';
import type { Sources } from '#sim';

export const COMMENT_OR_STRING = /"(?:\\.|[^"\\\n])*"|\/\/[^\n]*|\/\*[\s\S]*?\*\//g;

const VERILOG_NAME = /\.(svh?|vh?)$/;
const FILE_NAME = /^"([^"%\\]+\.\w+)"$/;
const PRINTS = /\$(f?display|f?write|info|warning|error|fatal)\b/;

export interface Mention {
  readonly name: string;
  /** The place of its first character in the text. */
  readonly index: number;
  readonly isIncluded: boolean;
}

export const isVerilog = (path: string): boolean => VERILOG_NAME.test(path);

export const lineAt = (text: string, index: number): number =>
  text.slice(0, index).split('\n').length;

/** The strings that look like the name of a file. A parameter or a macro may carry one. */
export function mentionsIn(text: string): Mention[] {
  if (!/\.\w+"/.test(text)) return [];
  return [...text.matchAll(COMMENT_OR_STRING)].flatMap(({ 0: found, index }) => {
    const name = FILE_NAME.exec(found)?.[1];
    if (!name) return [];
    const before = text.slice(text.lastIndexOf('\n', index) + 1, index);
    if (PRINTS.test(before.slice(before.lastIndexOf(';') + 1))) return [];
    const isIncluded = /`include\s*$/.test(before) || isVerilog(name);
    return [{ name, index: index + 1, isIncluded }];
  });
}

/** Without `.` and `..`, except for those that lead out of the folder. */
export function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** Beside the file that names it; else from the top of the RTL folder; else anywhere below. */
export function findNamed(name: string, from: string, paths: readonly string[]): string[] {
  if (name.startsWith('/')) return [];
  const places = [`${from}/../${name}`, name].map(normalised);
  const near = places.find((place) => paths.includes(place));
  return near ? [near] : paths.filter((path) => path.endsWith(`/${places[1]}`));
}

function resolve(mention: Mention, from: string, text: string, sources: Sources): string | null {
  const { name, index, isIncluded } = mention;
  const found = findNamed(name, from, Object.keys(sources));
  const refuse = (why: string): never => {
    const line = lineAt(text, index);
    throw new BuildError(`${from}:${line}: "${name}" ${why}`, from, line);
  };
  if (found.length > 1) refuse(`could be ${found.join(' or ')}. Write the path that you mean.`);
  // A tool might find it, but the cache, the page and an export would not.
  if (found.length === 0 && isIncluded && /^(\/|\.\.\/)/.test(name))
    refuse('is not in the RTL folder. Copy it there, or link to it.');
  return found[0] ?? null;
}

/** Adds the files that these name, at any depth, and writes each name as the path of its file. */
export function withNamedFiles(listed: Sources, sources: Sources, prefix: string): Sources {
  const files = new Map(Object.entries(listed));
  const data = new Set<string>();
  // The loop goes on to the files that it adds.
  for (const [path, text] of files) {
    if (data.has(path)) continue;
    let written = text;
    for (const mention of mentionsIn(text).reverse()) {
      const target = resolve(mention, path, text, sources);
      if (target === null) continue;
      const { index, name, isIncluded } = mention;
      written = written.slice(0, index) + prefix + target + written.slice(index + name.length);
      if (files.has(target)) continue;
      files.set(target, sources[target]);
      if (!isIncluded) data.add(target);
    }
    files.set(path, written);
  }
  return Object.fromEntries([...files].map(([path, text]) => [prefix + path, text]));
}

function mentionsAmong(files: Sources): Mention[] {
  return Object.values(files)
    .flatMap(mentionsIn)
    .filter(({ name }) => Object.hasOwn(files, name));
}

/** Of the files that `withNamedFiles` gave, the included and the data files. */
export function namedPaths(files: Sources): Set<string> {
  return new Set(mentionsAmong(files).map(({ name }) => name));
}

function namedFiles(files: Sources, included: boolean): Sources {
  const chosen = mentionsAmong(files).filter(({ isIncluded }) => isIncluded === included);
  return Object.fromEntries(chosen.map(({ name }) => [name, files[name]]));
}

export const includedFiles = (files: Sources): Sources => namedFiles(files, true);
export const dataFiles = (files: Sources): Sources => namedFiles(files, false);
