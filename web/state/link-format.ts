import { withoutPlaceholders, withPlaceholders } from './private-scalars';

export type Query = Readonly<Record<string, string>>;

/** `#/ladder?curve=B-163` has the path `ladder`. */
export interface Link {
  readonly path: string;
  readonly query: Query;
}

export const LINK_VERSION = '1';

/** Never throws. A repeated `k` becomes one list, as on the command line. */
export function parseLink(hash: string): Link {
  const [, path, search] = /^#?\/*([^?]*?)\/*(?:\?(.*))?$/s.exec(hash) ?? [];
  const entries = new Map<string, string>();
  for (const [key, text] of new URLSearchParams(search)) {
    const value = key === 'k' ? withoutPlaceholders(text) : text;
    entries.set(key, key === 'k' && entries.has(key) ? `${entries.get(key)},${value}` : value);
  }
  return { path: path ?? '', query: Object.fromEntries(entries) };
}

export function formatLink(
  path: string,
  query: Readonly<Record<string, string | number>> = {},
): string {
  const pairs = Object.entries(query).map(([key, value]) => [
    key,
    key === 'k' ? withPlaceholders(String(value)) : String(value),
  ]);
  // Commas and colons are legal in a fragment, and lists are easier to read with them.
  const search = new URLSearchParams(pairs).toString().replace(/%2C|%3A/g, decodeURIComponent);
  return `#/${path}${search && `?${search}`}`;
}
