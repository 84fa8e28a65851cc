import { useCallback, type RefCallback } from 'react';

const positions = new Map<string, number>();

/** A ref for a list that comes back scrolled as it was left, as when a phone changes its tab. */
export function useKeptScroll(key: string): RefCallback<HTMLElement> {
  return useCallback(
    (element: HTMLElement) => {
      element.scrollTop = positions.get(key) ?? 0;
      return () => void positions.set(key, element.scrollTop);
    },
    [key],
  );
}
