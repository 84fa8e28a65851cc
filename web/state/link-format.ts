import { isPlaceholder, screened } from './private-scalars';

export type Query = Readonly<Record<string, string>>;

/** `#/ladder?curve=B-163` has the path `ladder`. */
export interface Link {
  readonly path: string;
  readonly query: Query;
}

export const LINK_VERSION = '1';
/** Holds the files of a design that travels in the link. No parameter of a module can have this name. */
export const DESIGN_KEY = 'own-files';

/** Keys that name cycles of a run. On most cores, when things happen tells of the scalar. */
const TIMING_KEYS = /(^|-)(cycle|zoom|markers)$/;

/** Never throws. A repeated `k` becomes one list, as on the command line. */
export function parseLink(hash: string): Link {
  const [, path, search] = /^#?\/*([^?]*?)\/*(?:\?(.*))?$/s.exec(hash) ?? [];
  const entries = new Map<string, string>();
  for (const [key, value] of new URLSearchParams(search)) {
    entries.set(key, key === 'k' && entries.has(key) ? `${entries.get(key)},${value}` : value);
  }
  return { path: path ?? '', query: Object.fromEntries(entries) };
}

/** Every address is written here, so none holds a secret, in whichever key it was put. */
export function formatLink(
  path: string,
  query: Readonly<Record<string, string | number>> = {},
): string {
  const pairs = Object.entries(query).map(([key, value]) => [key, screened(String(value))]);
  const isSecret = pairs.some(([, value]) => isPlaceholder(value));
  const written = isSecret ? pairs.filter(([key]) => !TIMING_KEYS.test(key)) : pairs;
  // Commas and colons are legal in a fragment, and lists are easier to read with them.
  const search = new URLSearchParams(written).toString().replace(/%2C|%3A/g, decodeURIComponent);
  return `#/${path}${search && `?${search}`}`;
}
