import type { Terms } from '#design';

export function addTerms(...parts: Terms[]): Terms {
  const total: Record<string, number> = {};
  for (const part of parts) {
    for (const name in part) total[name] = (total[name] ?? 0) + part[name];
  }
  return total;
}

export function scaleTerms(terms: Terms, factor: number): Terms {
  return Object.fromEntries(Object.entries(terms).map(([name, value]) => [name, value * factor]));
}
