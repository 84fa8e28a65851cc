/** The table that `sweep` prints and the page exports. */
import { parameterNames, RESOURCES, type Resource } from '#design';
import { originOf, type DesignPoint } from './points';

export type Cell = string | number | null;

export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

/** Edited RTL has no figures until it has been synthesised. */
const emptyIfUnknown = (cell: Cell): Cell => (Number.isNaN(cell) ? null : cell);

const FIGURE_COLUMNS: Readonly<Record<string, (point: DesignPoint) => Cell>> = {
  origin: (point) => originOf(point, true),
  cycles: ({ counts }) => rounded(counts.cycles.mean, 1),
  totalCycles: ({ counts }) => rounded(counts.totalCycles.mean, 1),
  lut4: ({ cost }) => cost.lut4,
  lut6: ({ cost }) => cost.lut6,
  flipFlops: ({ cost }) => cost.flipFlops,
  memoryBits: ({ cost }) => cost.memoryBits,
  delayNs: ({ cost }) => rounded(cost.delayNs, 3),
  'multiplier.and': ({ cost }) => cost.multiplier?.and ?? null,
  'multiplier.xor': ({ cost }) => cost.multiplier?.xor ?? null,
  periodNs: ({ figures }) => rounded(figures.periodNs, 3),
  timeUs: ({ figures }) => Number(figures.timeUs.toPrecision(6)),
  dsp: ({ cost }) => cost.dsp,
  blockRams: ({ cost }) => cost.blockRams,
};

const ROUTED_COLUMNS: typeof FIGURE_COLUMNS = {
  device: ({ routing }) => routing?.device ?? null,
  fits: ({ routing }) => (routing ? String(routing.fits) : null),
  fmaxMHz: ({ routing }) => routing?.fmaxMHz ?? null,
  ...Object.fromEntries(
    (Object.keys(RESOURCES) as Resource[]).map((name) => [
      `routed.${name}`,
      ({ routing }: DesignPoint) => routing?.[name] ?? null,
    ]),
  ),
};

/** Parameters, origin, cycles and cost. Designs of several cores get a leading `core` column. */
export function designTable(
  points: readonly DesignPoint[],
  withRouted = points.some(({ routing }) => routing),
): Table {
  const figures = { ...FIGURE_COLUMNS, ...(withRouted && ROUTED_COLUMNS) };
  const cores = [...new Set(points.map(({ core }) => core))];
  const all = new Set(cores.flatMap((core) => parameterNames(core.parameters)));
  const names = [...all].filter((name) => points.some(({ parameters }) => name in parameters));
  const several = cores.length > 1;
  return {
    columns: [...(several ? ['core'] : []), ...names, ...Object.keys(figures)],
    rows: points.map((point) => [
      ...(several ? [point.core.id] : []),
      ...names.map((name) => point.parameters[name] ?? null),
      ...Object.values(figures).map((cell) => emptyIfUnknown(cell(point))),
    ]),
  };
}
