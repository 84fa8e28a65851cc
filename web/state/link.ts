/** The link is the state of the page. It changes in memory at once, and the address bar follows. */
import { useCallback } from 'react';
import { create } from 'zustand';
import { beginWork } from './idle';
import { formatLink, parseLink, type Link, type Query } from './link-format';

export { formatLink };

/** Safari throws after 100 history writes in 30 seconds, which playback would soon reach. */
const WRITE_INTERVAL_MS = 320;

export const useLink = create<Link>(() => ({ path: '', query: {} }));

let lastWrite = -Infinity;
let delayedWrite: { timer: number; finish(): void } | null = null;

function currentHash(): string {
  const { path, query } = useLink.getState();
  return formatLink(path, query);
}

function cancelDelayedWrite(): void {
  clearTimeout(delayedWrite?.timer);
  delayedWrite?.finish();
  delayedWrite = null;
}

function writeNow(): void {
  cancelDelayedWrite();
  lastWrite = performance.now();
  history.replaceState(null, '', currentHash());
}

function writeSoon(): void {
  const wait = lastWrite + WRITE_INTERVAL_MS - performance.now();
  // Even when it is due, the write waits for a task of its own: it takes milliseconds.
  delayedWrite ??= { timer: window.setTimeout(writeNow, wait), finish: beginWork() };
}

export function startLink(): void {
  const read = (): void => {
    cancelDelayedWrite();
    if (location.hash !== currentHash()) useLink.setState(parseLink(location.hash));
  };
  addEventListener('popstate', read);
  // A click may follow a link, and Back should then return to the view as it was left.
  addEventListener('click', () => delayedWrite && writeNow(), { capture: true });
  read();
}

/** Goes to a page, as a new entry in the history. */
export function navigate(
  path: string,
  query: Readonly<Record<string, string | number>> = {},
): void {
  const hash = formatLink(path, query);
  if (hash === currentHash()) return;
  if (delayedWrite) writeNow();
  history.pushState(null, '', hash);
  useLink.setState(parseLink(hash));
}

/** Rewrites the present entry of the history. */
export function replaceLink(path: string, query: Query): void {
  if (formatLink(path, query) === currentHash()) return;
  useLink.setState({ path, query });
  writeSoon();
}

/** Changes some keys of the present entry. Undefined removes a key. */
export function patchLink(changes: Readonly<Record<string, string | undefined>>): void {
  const { path, query } = useLink.getState();
  const entries = Object.entries({ ...query, ...changes });
  const kept = entries.filter((entry): entry is [string, string] => entry[1] !== undefined);
  replaceLink(path, Object.fromEntries(kept));
}

/** Writes the address bar again, after a change in what links may hold. */
export function refreshAddress(): void {
  writeNow();
}

/** The address of exactly what is on screen. */
export function currentUrl(): string {
  return new URL(currentHash(), location.href).href;
}

/**
 * One piece of view state that the link keeps. Anyone can edit a link, so the reader must fall
 * back to its default on a value that makes no sense. The key must not be a parameter's name.
 */
export function useLinkState(key: string): [string | undefined, (value?: string) => void] {
  const value = useLink(({ query }): string | undefined => query[key]);
  return [value, useCallback((next?: string) => patchLink({ [key]: next }), [key])];
}
