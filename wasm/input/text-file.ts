/** Text files as editors, Windows and spreadsheets save them. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '#base';

const MAX_FILE_MEGABYTES = 20;

export function requireFileSize(name: string, bytes: number): void {
  if (bytes <= MAX_FILE_MEGABYTES * 1e6) return;
  throw new InputError(`${name} is too large: the limit is ${MAX_FILE_MEGABYTES} MB.`);
}

/** UTF-8, or UTF-16 after its byte-order mark, as the web decodes it; with Unix line ends. */
export function decodeText(bytes: Uint8Array): string {
  // A file that was converted twice has CR CR LF for one line end.
  return legacyHookDecode(bytes).replace(/\r+\n?/g, (ends) =>
    '\n'.repeat(ends.endsWith('\n') ? 1 : ends.length),
  );
}

/** Like `decodeText`, but refuses what is no text. */
export function readableText(bytes: Uint8Array, name: string): string {
  const text = decodeText(bytes);
  if (text.startsWith('PK\x03\x04')) {
    throw new InputError(
      `${name} is a workbook or a zip file. Save the sheet as CSV, or unpack it.`,
    );
  }
  if (!text.includes('\0')) return text;
  throw new InputError(
    `${name} has zero bytes in it: it is binary, or UTF-16 without a byte-order mark. Save it as UTF-8 text.`,
  );
}
