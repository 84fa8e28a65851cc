/** Text files as editors, Windows and spreadsheets save them. */
import { InputError } from './input-error';

export const MAX_FILE_BYTES = 20_000_000;

export function requireFileSize(name: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const megabytes = (size: number): number => Math.ceil(size / 1e5) / 10;
  throw new InputError(
    `${name} has ${megabytes(bytes)} MB, and the limit is ${megabytes(MAX_FILE_BYTES)} MB.`,
  );
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

/** UTF-8 or UTF-16, without its byte-order mark and with Unix line ends. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r+\n|\r/g, '\n');
}
