/** Reads the files that people name, which may be pipes or devices of any length. */
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { InputError } from '#base';
import type { Core } from '#design';
import { readableText, requireFileSize } from '#input';
import { readDesignFolder, type DesignOptions } from './pipeline/own/design-folder';
import type { Disk } from './pipeline/own/disk';

const CHUNK_BYTES = 65_536;

function readToEnd(descriptor: number, path: string): Uint8Array {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  for (let total = 0, count; (count = readSync(descriptor, buffer)) > 0; total += count) {
    requireFileSize(path, total + count);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
  }
  return Buffer.concat(chunks);
}

export function readBytes(path: string): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new InputError(`${path} is a folder, not a file.`);
  const descriptor = openSync(path, 'r');
  try {
    return readToEnd(descriptor, path);
  } finally {
    closeSync(descriptor);
  }
}

export function readTextFile(path: string): string {
  return readableText(readBytes(path), path);
}

export const LOCAL_DISK: Disk = {
  isFile: (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false,
  readText: readTextFile,
};

export function readDesign(path: string, options: Omit<DesignOptions, 'disk'>): Promise<Core> {
  return readDesignFolder(path, { ...options, disk: LOCAL_DISK });
}
