/** Finds the hand-ins in files, folders and zips, as learning platforms give them. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError } from '#base';
import { decodeText } from '#input';
import {
  fieldIn,
  HAND_IN_FORMAT,
  MOST_HAND_IN_BYTES,
  readHandIn,
  TOO_LARGE,
  type HandIn,
} from '#lessons';

const ZIP = /\.zip$/i;
const JSON_NAME = /\.json$/i;
/** What archivers and file managers add of their own. */
const CLUTTER = /(^|\/)(\.[^./]|__MACOSX(\/|$)|Thumbs\.db$|desktop\.ini$)|\/$/i;
/** For the download, and for a zip in it that a student has made. */
const ZIP_LIMITS = [
  { bytes: 1e9, files: 10_000 },
  { bytes: 20e6, files: 100 },
];

export type Found = { readonly file: string } & (
  | { readonly handIn: HandIn }
  | { readonly fault: string; readonly student?: string; readonly lesson?: string }
  /** Such as the platform's own receipts. */
  | { readonly isOther: true }
);

function inFile(file: string, size: number, read: () => Uint8Array, depth: number): Found[] {
  if (ZIP.test(file)) return inZip(file, size, read, depth);
  // Its start may still say whose it is.
  const isTooLarge = size > MOST_HAND_IN_BYTES;
  const text = size > ZIP_LIMITS[1].bytes ? '' : decodeText(read());
  if (!JSON_NAME.test(file) && !text.slice(0, 200).includes(HAND_IN_FORMAT))
    return [{ file, isOther: true }];
  const known = { file, student: fieldIn(text, 'student'), lesson: fieldIn(text, 'lesson') };
  if (isTooLarge) return [{ ...known, fault: TOO_LARGE }];
  try {
    return [{ file, handIn: readHandIn(text) }];
  } catch (error) {
    if (error instanceof InputError) return [{ ...known, fault: error.message }];
    throw error;
  }
}

/** One entry at a time, so that a damaged one spoils no other. */
function inZip(file: string, size: number, read: () => Uint8Array, depth: number): Found[] {
  const limit = ZIP_LIMITS[depth];
  if (!limit) return [{ file, fault: 'It is a zip in a zip. Hand in the file itself.' }];
  if (size > limit.bytes) return [{ file, fault: `The zip is over ${limit.bytes / 1e6} MB.` }];
  const zip = read();
  const entries: { name: string; originalSize: number }[] = [];
  unzipSync(zip, { filter: (entry) => entries.push(entry) < 0 });
  if (entries.length > limit.files)
    return [{ file, fault: `The zip has over ${limit.files} files.` }];
  return entries.flatMap(({ name, originalSize }, index) => {
    const path = name.replaceAll('\\', '/');
    if (CLUTTER.test(path)) return [];
    let place = 0;
    const unpack = (): Uint8Array => unzipSync(zip, { filter: () => place++ === index })[name];
    return guarded(`${file}/${path}`, originalSize, unpack, depth + 1);
  });
}

const guarded: typeof inFile = (file, ...rest) => {
  try {
    return inFile(file, ...rest);
  } catch {
    return [{ file, fault: 'The file cannot be read: it is damaged, encrypted or locked.' }];
  }
};

function onDisk(path: string, name: string): Found[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? guarded(name, stats.size, () => readFileSync(path), 0) : [];
}

export function collect(path: string): Found[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file or folder ${path}.`);
  if (!stats.isDirectory()) return onDisk(path, basename(path));
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => !CLUTTER.test(name))
    .sort()
    .flatMap((name) => onDisk(join(path, name), name));
}
