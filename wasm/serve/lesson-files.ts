import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { BUILT_IN_LESSONS, readTextFile, requireFolder } from '#tools';

function readFolder(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter(
    (name) => /^[^.].*\.md$/i.test(name) && !/^readme\./i.test(name),
  );
  return Object.fromEntries(
    names.sort().map((name) => [parse(name).name.normalize(), readTextFile(join(folder, name))]),
  );
}

/** The Markdown of each lesson by its slug. A lecturer's own replaces ours of the same name. */
export function readLessons(ownFolder?: string): Record<string, string> {
  if (ownFolder !== undefined) requireFolder(ownFolder, '--lessons');
  return {
    ...(existsSync(BUILT_IN_LESSONS) && readFolder(BUILT_IN_LESSONS)),
    ...(ownFolder !== undefined && readFolder(ownFolder)),
  };
}
