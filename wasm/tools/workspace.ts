/** Files in memory, and the same on disk for a tool. */
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import type { Sources } from '#sim';

export async function writeFiles(folder: string, files: Sources): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}

/** The files at any depth, by their paths from the folder. */
export async function filesIn(folder: string): Promise<string[]> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  return found
    .filter((file) => file.isFile())
    .map((file) => relative(folder, join(file.parentPath, file.name)))
    .sort();
}

export async function readFiles(folder: string, paths: readonly string[]): Promise<Sources> {
  const read = async (path: string): Promise<[string, string]> => [
    path,
    await readFile(join(folder, path), 'utf8'),
  ];
  return Object.fromEntries(await Promise.all(paths.map(read)));
}
