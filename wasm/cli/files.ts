import { readdirSync, readFileSync, statSync } from 'node:fs';
import { InputError } from '../input/input-error';
import { decodeText, requireFileSize } from '../input/text-file';

/** A file that a person named on the command line. */
export function readInputFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new InputError(`${path} is a folder, not a file.`);
  requireFileSize(path, stats.size);
  return decodeText(readFileSync(path));
}

/** Returns the path of a folder that can be filled without overwriting anything. */
export function requireEmptyFolder(path: string): string {
  if (path === '') throw new InputError('--out is empty.');
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory())
    throw new InputError(`--out: ${path} is a file, not a folder.`);
  if (stats && readdirSync(path).length > 0) {
    throw new InputError(
      `--out: ${path} is not empty, and nothing is overwritten. Name a new folder.`,
    );
  }
  return path;
}
