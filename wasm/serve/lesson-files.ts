import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError, quote } from '#base';
import { isGlossary } from '#lessons';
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

/** @param list slugs with commas between them. The glossaries stay, as any lesson may use them. */
export function onlyLessons(
  lessons: Record<string, string>,
  list: string | undefined,
): Record<string, string> {
  if (list === undefined) return lessons;
  const slugs = Object.keys(lessons).filter((slug) => !isGlossary(slug));
  const names = list.split(/[\s,;]+/).filter(Boolean);
  const wanted = (names.length > 0 ? names : ['']).map((name) => {
    const slug = slugs.find(
      (each) => each.toLowerCase() === name.toLowerCase().replace(/\.md$/, ''),
    );
    if (slug) return slug;
    throw new InputError(
      `--only: there is no lesson ${quote(name)}. Choose from ${slugs.join(', ')}.`,
    );
  });
  return Object.fromEntries(
    Object.entries(lessons).filter(([slug]) => isGlossary(slug) || wanted.includes(slug)),
  );
}
