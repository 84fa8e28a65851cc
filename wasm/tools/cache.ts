/** The content-addressed cache. An entry that is not whole counts as missing, and is made again. */
import cacache from 'cacache';
import { mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { clearIfStopped } from './leftovers';
import { withLock } from './lock';
import { cacheRoot } from './paths';
import { hashOf } from './pipeline/hash';
import type { CacheOptions } from './pipeline/host';
import { filesIn } from './workspace';

/** Longer than any tool may run, so an older scratch folder is left from a power cut. */
const ABANDONED_MS = 24 * 60 * 60_000;

export function cachePath(entry: string): string {
  return join(cacheRoot(), entry);
}

/** An entry is `shelf/name`. Each shelf is a store of its own, so that listing one is quick. */
const storeOf = (shelf: string): string => cachePath(`stores/${shelf}`);

async function removeAbandoned(scratch: string): Promise<void> {
  for (const name of await readdir(scratch)) {
    const folder = await stat(join(scratch, name)).catch(() => null);
    if (folder && Date.now() - folder.mtimeMs > ABANDONED_MS) {
      await rm(join(scratch, name), { recursive: true, force: true });
    }
  }
}

/** Lends an empty folder on the cache's file system, so that a rename out of it is atomic. */
export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const scratch = cachePath('scratch');
  await mkdir(scratch, { recursive: true });
  await removeAbandoned(scratch);
  const folder = await mkdtemp(join(scratch, 'work-'));
  const forget = clearIfStopped({ path: folder });
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    forget();
  }
}

/** Entries that lie elsewhere, each with the way to read it. */
export type Loans = ReadonlyMap<string, () => Promise<Buffer | null>>;

let borrowed: Loans = new Map();

/** For the work, these count as cached. They are never stored, as this machine has not made them. */
export async function withLoans<T>(loans: Loans, work: () => Promise<T>): Promise<T> {
  borrowed = loans;
  try {
    return await work();
  } finally {
    borrowed = new Map();
  }
}

/** Null where the entry is missing or damaged. */
export async function readCached(entry: string): Promise<Buffer | null> {
  return (await readStored(entry)) ?? (await borrowed.get(entry)?.()) ?? null;
}

async function readStored(entry: string): Promise<Buffer | null> {
  const store = storeOf(dirname(entry));
  const indexed = await cacache.get.info(store, basename(entry));
  if (!indexed) return null;
  try {
    return await cacache.get.byDigest(store, indexed.integrity);
  } catch {
    // cacache never writes over content that it has, damaged or not.
    await rm(indexed.path, { force: true });
    return null;
  }
}

export async function writeCached(entry: string, content: Uint8Array): Promise<void> {
  const put = (): Promise<unknown> =>
    cacache.put(storeOf(dirname(entry)), basename(entry), content);
  await put();
  // Damaged content that had lost its index is found, and removed, only by reading it.
  if (!(await readStored(entry))) await put();
}

export async function cachedEntries(shelf: string): Promise<string[]> {
  return Object.keys(await cacache.ls(storeOf(shelf))).map((name) => `${shelf}/${name}`);
}

/** Of all the processes that miss an entry, one makes it and the others then find it. */
async function findOrMake<T>(
  entry: string,
  find: () => Promise<T | null>,
  make: () => Promise<T>,
  options: CacheOptions,
): Promise<T> {
  const makeOnce = async (): Promise<T> => (await find()) ?? make();
  return (await find()) ?? withLock(cachePath(`locks/${hashOf(entry)}`), makeOnce, options);
}

export function cached(
  entry: string,
  produce: () => Promise<Uint8Array>,
  options: CacheOptions,
): Promise<Uint8Array> {
  const make = async (): Promise<Uint8Array> => {
    const content = await produce();
    await writeCached(entry, content);
    return content;
  };
  return findOrMake<Uint8Array>(entry, () => readCached(entry), make, options);
}

async function fileSizes(folder: string): Promise<[name: string, size: number][]> {
  const paths = await filesIn(folder);
  return Promise.all(paths.map(async (path) => [path, (await stat(join(folder, path))).size]));
}

/**
 * The path of a folder, for what tools must open by name. The entry itself lists the files' sizes.
 * @param produce fills `folder`, and may use `scratch` for the rest of its work.
 */
export function cachedFolder(
  entry: string,
  produce: (folder: string, scratch: string) => Promise<unknown>,
  options: CacheOptions,
): Promise<string> {
  const path = cachePath(entry);
  const find = async (): Promise<string | null> => {
    const listing = await readCached(entry);
    if (!listing) return null;
    for (const [name, size] of JSON.parse(listing.toString())) {
      if ((await stat(join(path, name)).catch(() => null))?.size !== size) return null;
    }
    return path;
  };
  const make = async (scratch: string): Promise<string> => {
    const folder = join(scratch, 'result');
    await mkdir(folder);
    await produce(folder, scratch);
    await rm(path, { recursive: true, force: true });
    await mkdir(dirname(path), { recursive: true });
    await rename(folder, path);
    await writeCached(entry, Buffer.from(JSON.stringify(await fileSizes(path))));
    return path;
  };
  return findOrMake(entry, find, () => withScratchFolder(make), options);
}
