/** Where a page shows two runs, the views of each keep their places under link keys of their own. */
import { createContext, useContext } from 'react';
import { patchLink, useLink } from '#state';

/** Goes in front of the keys, as in `pinned-scroll`. */
export const KeyPrefix = createContext('');

export function useLinkKey(key: string): string {
  return useContext(KeyPrefix) + key;
}

/** Takes a value out of the link, unless another link has put its own there meanwhile. */
export function withdraw(key: string, value: string | undefined): void {
  if (useLink.getState().query[key] === value) patchLink({ [key]: undefined });
}
