/** The model's signals by scope, as the rows of a tree that can be searched. */
import { isClock, splitName, type Manifest, type Signal } from '#sim';

export interface Scope {
  /** With its final dot; empty for the top module. */
  readonly path: string;
  readonly label: string;
  readonly signals: Signal[];
  readonly scopes: Scope[];
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Keeps the signals whose path holds every word of the query. */
export function matchingSignals(
  { signals, manifest }: { signals: readonly Signal[]; manifest: Manifest },
  query: string,
): Signal[] {
  const words = query.toLowerCase().split(/\s+/);
  return signals.filter(
    ({ name }) =>
      !isClock(manifest, name) && words.every((word) => name.toLowerCase().includes(word)),
  );
}

export function signalTree(signals: readonly Signal[], topLabel: string): Scope {
  const scopes = new Map<string, Scope>([
    ['', { path: '', label: topLabel, signals: [], scopes: [] }],
  ]);
  function scopeAt(path: string): Scope {
    if (!scopes.has(path)) {
      const { scope: parent, leaf: label } = splitName(path.slice(0, -1));
      scopes.set(path, { path, label, signals: [], scopes: [] });
      scopeAt(parent).scopes.push(scopes.get(path)!);
    }
    return scopes.get(path)!;
  }
  for (const signal of signals) scopeAt(splitName(signal.name).scope).signals.push(signal);
  for (const scope of scopes.values()) {
    scope.signals.sort((a, b) => byName(a.name, b.name));
    scope.scopes.sort((a, b) => byName(a.label, b.label));
  }
  return scopeAt('');
}
