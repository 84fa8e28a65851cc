/** Reads the files that people name, which may be pipes or devices of any length. */
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { InputError } from '#base';
import { readableText, requireFileSize } from '#input';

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
