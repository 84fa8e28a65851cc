/** The table that `sweep` prints and the page exports. */
import { parameterNames } from '#design';
import type { DesignPoint } from './points';

export type Cell = string | number | null;

export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

/** Edited RTL has no figures until it has been synthesised. */
const emptyIfUnknown = (cell: Cell): Cell => (Number.isNaN(cell) ? null : cell);

const FIGURE_COLUMNS: Readonly<Record<string, (point: DesignPoint) => Cell>> = {
  origin: ({ origin }) => origin,
  cycles: ({ counts }) => rounded(counts.cycles.mean, 1),
  totalCycles: ({ counts }) => rounded(counts.totalCycles.mean, 1),
  lut4: ({ cost }) => cost.lut4,
  lut6: ({ cost }) => cost.lut6,
  flipFlops: ({ cost }) => cost.flipFlops,
  memoryBits: ({ cost }) => cost.memoryBits,
  delayNs: ({ cost }) => rounded(cost.delayNs, 3),
  'multiplier.and': ({ cost }) => cost.multiplier?.and ?? null,
  'multiplier.xor': ({ cost }) => cost.multiplier?.xor ?? null,
};

/** Parameters, origin, cycles and cost. Designs of several cores get a leading `core` column. */
export function designTable(points: readonly DesignPoint[]): Table {
  const cores = [...new Set(points.map(({ core }) => core))];
  const all = new Set(cores.flatMap((core) => parameterNames(core.parameters)));
  const names = [...all].filter((name) => points.some(({ parameters }) => name in parameters));
  const several = cores.length > 1;
  return {
    columns: [...(several ? ['core'] : []), ...names, ...Object.keys(FIGURE_COLUMNS)],
    rows: points.map((point) => [
      ...(several ? [point.core.id] : []),
      ...names.map((name) => point.parameters[name] ?? null),
      ...Object.values(FIGURE_COLUMNS).map((cell) => emptyIfUnknown(cell(point))),
    ]),
  };
}
