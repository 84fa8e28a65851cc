/** Tells the page that what it shows may be out of date: the RTL, a design or the tools have changed. */
import { perObject } from '#base';
import type { Sources } from '#sim';

const listeners = new Set<() => void>();
let copyOf = (sources: Sources): Sources => sources;

export function announceChange(): void {
  copyOf = perObject((sources: Sources) => ({ ...sources }));
  for (const listener of [...listeners]) listener();
}

/** Returns a function that stops listening. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** All that the page remembers of designs hangs on this object, which is another after each change. */
export function current(sources: Sources): Sources {
  return copyOf(sources);
}
