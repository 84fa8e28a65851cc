/** The link is the state of the page. It changes in memory at once, and the address bar follows. */
import { useCallback } from 'react';
import { create } from 'zustand';
import { AddressBar } from './address-bar';
import { formatLink, parseLink, type Link, type Query } from './link-format';
import { screened } from './private-scalars';

export const useLink = create<Link>(() => ({ path: '', query: {} }));

const addressBar = new AddressBar();

function currentHash(): string {
  const { path, query } = useLink.getState();
  return formatLink(path, query);
}

export function startLink(): void {
  const read = (): void => {
    addressBar.discard();
    if (location.hash !== currentHash()) useLink.setState(parseLink(location.hash));
  };
  addEventListener('popstate', read);
  // A click may follow a link, and Back should then return to the view as it was left.
  addEventListener(
    'click',
    ({ target }) => addressBar.hurry(target instanceof Element && target.closest('a') !== null),
    { capture: true },
  );
  read();
}

/** Goes to a page, as a new entry in the history. */
export function navigate(
  path: string,
  query: Readonly<Record<string, string | number>> = {},
): void {
  const hash = formatLink(path, query);
  if (hash === currentHash()) return;
  addressBar.push(hash);
  const texts = Object.entries(query).map(([key, value]) => [key, screened(String(value))]);
  useLink.setState({ path, query: Object.fromEntries(texts) });
}

/** Rewrites the present entry of the history. */
export function replaceLink(path: string, query: Query): void {
  const link = { path, query };
  if (JSON.stringify(link) === JSON.stringify(useLink.getState())) return;
  // First, since a listener may change the link again.
  addressBar.replace(formatLink(path, query));
  useLink.setState(link);
}

/** Changes some keys of the present entry. Undefined removes a key. */
export function patchLink(changes: Readonly<Record<string, string | undefined>>): void {
  const { path, query } = useLink.getState();
  const entries = Object.entries({ ...query, ...changes });
  const kept = entries.filter((entry): entry is [string, string] => entry[1] !== undefined);
  replaceLink(path, Object.fromEntries(kept));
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
