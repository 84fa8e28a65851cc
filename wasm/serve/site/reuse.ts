/** What a site hands down to a later build that starts from it. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { InputError } from '#base';
import type { Sources } from '#sim';
import { COMPILER_IDENTITY, hashOf, readCached, type Loans } from '#tools';
import { readLessons } from '../lesson-files';
import { CATALOGUE_FOLDER } from './plan';

export const REUSE_NAME = 'reuse';

const REUSE = z.object({
  /** The site's file for each entry of the cache. */
  files: z.record(z.string(), z.string().regex(/^\w+\/[\w-]+\.(wasm|zip)$/)),
  /** The text of each entry that has no file of its own. */
  texts: z.record(z.string(), z.string()),
  rehearsed: z.array(z.string()),
});

export type Reuse = z.infer<typeof REUSE>;

export interface EarlierSite {
  readonly loans: Loans;
  readonly rehearsed: ReadonlySet<string>;
}

/**
 * A name for the rehearsal of each lesson that is ours and unchanged. A lecturer's own has none, as
 * a student could try guesses at its solutions against the name.
 */
export function rehearsalNames(lessons: Sources, sources: Sources): Map<string, string> {
  const ours = readLessons();
  const common = hashOf([COMPILER_IDENTITY, ours, sources]);
  const unchanged = Object.keys(lessons).filter((slug) => lessons[slug] === ours[slug]);
  return new Map(unchanged.map((slug) => [slug, hashOf([common, slug])]));
}

export async function cachedTexts(entries: readonly string[]): Promise<Reuse['texts']> {
  const texts: Reuse['texts'] = {};
  for (const entry of entries) {
    const content = await readCached(entry);
    if (content) texts[entry] = content.toString();
  }
  return texts;
}

export const contentHash = (content: Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 24);

/** Null for a file that is missing or was cut short, which is then built again. */
async function wholeFile(path: string): Promise<Buffer | null> {
  if (!existsSync(path)) return null;
  const content = await readFile(path);
  const isWhole = path.endsWith('.wasm')
    ? WebAssembly.validate(content)
    : basename(path).includes(contentHash(content));
  return isWhole ? content : null;
}

async function readReuse(folder: string): Promise<Reuse> {
  const catalogue = join(folder, CATALOGUE_FOLDER);
  const names = existsSync(catalogue) ? readdirSync(catalogue) : [];
  const name = names.find((each) => each.startsWith(`${REUSE_NAME}-`));
  if (!name) {
    throw new InputError(
      `--from: ${folder} has no ${CATALOGUE_FOLDER}/${REUSE_NAME}-….json. Name the folder that holds a built site's index.html; a zip must be unpacked.`,
    );
  }
  const path = join(catalogue, name);
  try {
    return REUSE.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch {
    throw new InputError(`--from: ${path} is damaged. Unpack the site again.`);
  }
}

export async function openEarlierSite(folder: string): Promise<EarlierSite> {
  const { files, texts, rehearsed } = await readReuse(folder);
  const loans = new Map<string, () => Promise<Buffer | null>>();
  for (const [entry, file] of Object.entries(files))
    loans.set(entry, () => wholeFile(join(folder, file)));
  for (const [entry, text] of Object.entries(texts))
    loans.set(entry, async () => Buffer.from(text));
  return { loans, rehearsed: new Set(rehearsed) };
}
