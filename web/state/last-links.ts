/** Where each core's page was left, so that its tab leads back to the same inputs and view. */
import { create } from 'zustand';
import { useLink } from './link';
import type { Query } from './link-format';
import { coreIdOf, pageOf } from './route';

export const useLastLinks = create<Readonly<Record<string, Query | undefined>>>(() => ({}));

export function rememberLastLinks(): () => void {
  return useLink.subscribe((link, left) => {
    if (link.path === left.path || pageOf(left) !== 'explorer') return;
    useLastLinks.setState({ [coreIdOf(left)!]: left.query });
  });
}
