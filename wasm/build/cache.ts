/** The content-addressed cache. An entry appears whole or not at all. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isRunning, withLock } from './lock';
import { cacheRoot } from './paths';

export function hashOf(content: unknown): string {
  const text = JSON.stringify(content, (_, value) =>
    typeof value === 'bigint' ? `${value}n` : value,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

export function cachePath(entry: string): string {
  return join(cacheRoot(), entry);
}

async function removeAbandoned(scratch: string): Promise<void> {
  for (const name of await readdir(scratch)) {
    if (!isRunning(parseInt(name))) await rm(join(scratch, name), { recursive: true, force: true });
  }
}

/** Lends an empty folder on the cache's file system, so that a rename out of it is atomic. */
export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const scratch = cachePath('scratch');
  await mkdir(scratch, { recursive: true });
  await removeAbandoned(scratch);
  const folder = await mkdtemp(join(scratch, `${process.pid}-`));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * The path of an entry, made first if it is missing.
 * @param produce works in a scratch folder, and returns the name of its result in that folder.
 */
export async function cached(
  entry: string,
  produce: (folder: string) => Promise<string>,
  signal?: AbortSignal,
): Promise<string> {
  const path = cachePath(entry);
  if (existsSync(path)) return path;
  const make = async (folder: string): Promise<void> => {
    const result = await produce(folder);
    await mkdir(dirname(path), { recursive: true });
    await rename(join(folder, result), path);
  };
  const makeOnce = async (): Promise<void> =>
    existsSync(path) ? undefined : withScratchFolder(make);
  await withLock(cachePath(`locks/${hashOf(entry)}`), makeOnce, signal);
  return path;
}
