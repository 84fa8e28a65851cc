import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { InputError } from '#base';

function enter(folder: string, name: string): string {
  const path = join(folder, name);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  if (!existsSync(path)) throw new InputError(`--out: ${path} is a link that leads nowhere.`);
  if (!statSync(path).isDirectory())
    throw new InputError(`--out: ${path} is a file, not a folder.`);
  return realpathSync(path);
}

/**
 * The folder that `--out` names, which can be filled without overwriting anything. The path is
 * followed a step at a time, as `mkdir -p` does: `new/..` is here, and `link/..` is beside the
 * link's target.
 * @param mayReplace whether a folder that has files holds only an earlier run's output.
 */
export function outputFolder(path: string, mayReplace?: (folder: string) => boolean): string {
  if (path === '') throw new InputError('--out is empty.');
  const folder = path.split(sep).reduce(enter, isAbsolute(path) ? sep : process.cwd());
  if (!existsSync(folder) || readdirSync(folder).length === 0 || mayReplace?.(folder))
    return folder;
  throw new InputError(
    `--out: ${folder} is not empty, and nothing is overwritten. Name a new folder.`,
  );
}

/** The file that `--out` names, which can be written without overwriting anything. */
export function newFile(path: string): string {
  if (path === '' || path.endsWith(sep)) throw new InputError('--out needs the name of a file.');
  if (!existsSync(dirname(path)) || !statSync(dirname(path)).isDirectory())
    throw new InputError(`--out: there is no folder ${dirname(path)}.`);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  throw new InputError(`--out: ${path} exists, and nothing is overwritten. Name a new file.`);
}
