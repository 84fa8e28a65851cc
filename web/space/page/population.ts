/** The designs on the big chart: for each core, a grid over the parameters that are varied. */
import { useState } from 'react';
import type { Parameters } from '#design';
import { freeParameters, gridSize, problemIn, variedWithin, type DesignPoint } from '#space';
import { choicesOf } from '../data/designs';
import type { Gradual } from '../data/estimates';
import { useGridEstimates, type CoreGrid } from '../data/grid-estimates';
import type { Space } from './space';

/** Designs of one core: how many the page varies unasked, and how many at most. */
const USUAL_GRID = 1500;
export const LARGEST_GRID = 12_000;

/** The value of an earlier render, for as long as the key stays the same. */
export function useStable<T>(key: string, make: () => T): T {
  const [kept, keep] = useState(() => ({ key, value: make() }));
  if (kept.key === key) return kept.value;
  const value = make();
  keep({ key, value });
  return value;
}

function problemOf({ core, parameters }: DesignPoint): Parameters {
  return problemIn(core, parameters);
}

export function isChartable(point: DesignPoint, varied: readonly string[]): boolean {
  return gridSize(point.core, problemOf(point), varied, LARGEST_GRID) <= LARGEST_GRID;
}

/** What the link lists under `vary-<core>` if that is chartable, and otherwise the usual. */
function variedOf(point: DesignPoint, listed: string | undefined): string[] {
  const names = freeParameters(point.core).map(({ name }) => name);
  const asked = names.filter((name) => listed?.split(',').includes(name));
  if (listed !== undefined && isChartable(point, asked)) return asked;
  return variedWithin(point.core, problemOf(point), USUAL_GRID);
}

/** @param bases one design of each core, whose other parameters are held. */
export function usePopulation(
  { query, sources, chosen: { op } }: Space,
  bases: readonly DesignPoint[],
): Gradual & { grids: readonly CoreGrid[] } {
  const listed = bases.map(({ core }) => query[`vary-${core.id}`]);
  const problems = bases.map((base) => [base.core.id, problemOf(base)]);
  const varied = useStable(JSON.stringify([problems, listed]), () =>
    bases.map((base, index) => variedOf(base, listed[index])),
  );
  // A varied parameter of the chosen design moves only its ring, so it is left out of the key.
  const held = bases.map((base, index) => {
    const choices = Object.entries(choicesOf(base.core, base.parameters));
    const kept = choices.filter(([name]) => !varied[index].includes(name));
    return { ...problemOf(base), ...Object.fromEntries(kept) };
  });
  const grids = useStable(JSON.stringify([problems, held, varied]), () =>
    bases.map(({ core }, index) => ({ core, held: held[index], varied: varied[index] })),
  );
  return { ...useGridEstimates(grids, op, sources), grids };
}
