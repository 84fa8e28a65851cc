import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '#base';
import { findNamed, isVerilog, LICENCE, mentionsIn, SHIPPED_FOLDER } from '#design';
import type { Sources } from '#sim';
import { BUILT_IN_RTL, PACKAGE_ROOT } from './paths';
import { readTextFile } from './read-file';

const SOURCE_NAME = /(^|\/)\w[\w.-]*\.(svh?|vh?|ucode|asm|s)$|^export\/driver\/\w+\.(c|h|cpp)$/;
const HIDDEN = /(^|\/)\./;

/** All that the RTL could name. */
export function listFolder(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => !HIDDEN.test(path)).sort();
}

export function requireFolder(path: string, flag: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${flag}: ${path} is not a folder.`);
  }
}

/** A wrong k·P is traced by comparing a changed listing with ours. */
function originalsOf(sources: Sources): Sources {
  const originals = Object.keys(sources)
    .filter((path) => path.endsWith('.ucode') && existsSync(join(BUILT_IN_RTL, path)))
    .map((path) => [path, readTextFile(join(BUILT_IN_RTL, path))])
    .filter(([path, text]) => text !== sources[path]);
  return Object.fromEntries(originals.map(([path, text]) => [`${SHIPPED_FOLDER}/${path}`, text]));
}

/** The RTL and the listings, the files of any type that the RTL names, and our licence. */
export function readSources(folder: string = BUILT_IN_RTL): Sources {
  requireFolder(folder, '--rtl');
  if (!statSync(join(folder, 'cores'), { throwIfNoEntry: false })) {
    throw new InputError(
      `--rtl: ${folder} has no cores folder. Start from a copy of ${BUILT_IN_RTL}.`,
    );
  }
  const paths = listFolder(folder);
  const wanted = new Set(paths.filter((path) => SOURCE_NAME.test(path)));
  const included = new Set<string>();
  const sources: Record<string, string> = {};
  // The loop goes on to the paths that it adds.
  for (const path of wanted) {
    sources[path] = readTextFile(join(folder, path));
    if (!isVerilog(path) && !included.has(path)) continue;
    for (const { name, isIncluded } of mentionsIn(sources[path])) {
      for (const found of findNamed(name, path, paths)) {
        wanted.add(found);
        if (isIncluded) included.add(found);
      }
    }
  }
  return {
    ...sources,
    ...originalsOf(sources),
    [LICENCE]: readTextFile(join(PACKAGE_ROOT, LICENCE)),
  };
}

/** Reads the folder at each call, but gives the same object until it changes, since much is remembered by that. */
export function sourcesReader(folder?: string): () => Sources {
  let last: Sources | undefined;
  return () => {
    const now = readSources(folder);
    return (last = isDeepStrictEqual(last, now) ? last! : now);
  };
}
