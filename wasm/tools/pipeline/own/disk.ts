import { resolve } from 'pathe';
import { InputError } from '#base';
import type { Sources } from '#sim';

/** Where a person's files are read from. */
export interface Disk {
  isFile(path: string): boolean;
  /** Refuses with an `InputError`. */
  readText(path: string): string;
}

/** A disk that holds this folder and nothing else, so that no path leads out of it. */
export function diskWith(folder: string, files: Sources): Disk {
  const texts = new Map(Object.entries(files).map(([path, text]) => [resolve(folder, path), text]));
  return {
    isFile: (path) => texts.has(resolve(path)),
    readText(path) {
      const text = texts.get(resolve(path));
      if (text === undefined) throw new InputError(`There is no file ${path}.`);
      return text;
    },
  };
}
