import { readFileSync, statSync } from 'node:fs';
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
