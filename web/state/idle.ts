/** `<html data-idle="true">` tells a browser test that the page has nothing left to do. */
import { useLayoutEffect } from 'react';

let pending = 0;
let epoch = 0;

/** Marks the page as busy until the returned function is called. */
export function beginWork(): () => void {
  let finished = false;
  pending++;
  epoch++;
  document.documentElement.dataset.idle = 'false';
  return () => {
    if (finished) return;
    finished = true;
    if (--pending > 0) return;
    // One piece of work often starts the next from the render that it causes.
    const quietSince = epoch;
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        if (epoch === quietSince) document.documentElement.dataset.idle = 'true';
      }),
    );
  };
}

export function trackWork<T>(work: Promise<T>): Promise<T> {
  return work.finally(beginWork());
}

export function useBusy(busy: boolean): void {
  useLayoutEffect(() => (busy ? beginWork() : undefined), [busy]);
}
