import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Binaries } from '../browser/archive';
import { filesIn } from '../workspace';

/** Files of a folder, or all of them, as entries of an archive. */
export async function entriesFrom(
  folder: string,
  prefix: string,
  paths?: readonly string[],
): Promise<Binaries> {
  const entries: Record<string, Uint8Array> = {};
  for (const path of paths ?? (await filesIn(folder))) {
    entries[join(prefix, path)] = await readFile(join(folder, path));
  }
  return entries;
}
