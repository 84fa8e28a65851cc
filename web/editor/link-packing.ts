/** A small design inside a link: its files as JSON, deflated, in base64url. */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '#base';
import { normalised } from '#design';
import { CORE_FILE } from '#design/own';
import type { Sources } from '#sim';
import { MOST_CHARACTERS, requireRoomFor } from './saving';

/** Mail and chat programs cut longer links. */
const MOST_PACKED = 8000;

/** Null if the design is too large for a link. */
export function packedForLink(files: Sources): string | null {
  const packed = toBase64url(deflateSync(strToU8(JSON.stringify(files)), { level: 9 }));
  return packed.length <= MOST_PACKED ? packed : null;
}

const isInFolder = (path: string): boolean =>
  path !== '' && path === normalised(path) && !/^\.\.(\/|$)|\\/.test(path);

export function unpackedFromLink(packed: string): Sources {
  try {
    const out = new Uint8Array(2 * MOST_CHARACTERS);
    const files = JSON.parse(strFromU8(inflateSync(fromBase64url(packed), { out })));
    const isWhole = Object.entries(files).every(
      ([path, text]) => isInFolder(path) && typeof text === 'string',
    );
    if (isWhole && CORE_FILE in files) return requireRoomFor(files);
  } catch {
    // Whatever is wrong with it, the remedy is the same.
  }
  throw new InputError(
    'The design in this link is damaged. The link may have been cut short: ask for it again, or for a zip.',
  );
}
