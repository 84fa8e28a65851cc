/** The best designs within a budget: the fastest or, given a latency to meet, the smallest. */
import {
  DEFAULT_DEVICE,
  expectedUse,
  LUTS_PER_BLOCK,
  RESOURCES,
  type Device,
  type Resource,
} from '#design';
import { singleChanges } from './grid';
import { isRouted, type DesignPoint, type Estimator } from './points';

export const LIMITED_FIGURES = ['lut6', 'flipFlops', 'dsp', 'blockRams', 'timeUs'] as const;

export interface Budget {
  /** It also pays for blocks of a kind that neither a limit of their own nor a part allows. */
  readonly lut6?: number;
  readonly flipFlops?: number;
  readonly dsp?: number;
  readonly blockRams?: number;
  readonly timeUs?: number;
  readonly device?: Device;
  /** The cycle count must not depend on the key or the operands. */
  readonly constantTime: boolean;
}

/** About the error of an estimated period. A design nearer than this to the limit may well miss it. */
const CLOSE_CALL = 1.1;

/** Only routing can confirm a time, or that a design fits a part. */
export function needsRouting({ timeUs, device }: Budget): boolean {
  return timeUs !== undefined || device !== undefined;
}

export function isLimited(budget: Budget): boolean {
  const hasLimit = LIMITED_FIGURES.some((figure) => budget[figure] !== undefined);
  return hasLimit || budget.constantTime || needsRouting(budget);
}

const BLOCKS = ['dsp', 'blockRams'] as const;

/** What counts against the limit on LUTs. */
export function chargedLuts({ cost }: DesignPoint, budget: Budget): number {
  const unpaid = BLOCKS.filter((kind) => budget[kind] === undefined && !budget.device);
  return unpaid.reduce((luts, kind) => luts + cost[kind] * LUTS_PER_BLOCK[kind], cost.lut6);
}

function shareOfPart({ cost, routing }: DesignPoint, device = DEFAULT_DEVICE): number {
  const used = routing ?? expectedUse(cost);
  const names = Object.keys(RESOURCES) as Resource[];
  return Math.max(...names.map((name) => used[name] / device.available[name]));
}

/** The largest share of a limit that the design uses: above 1, it does not fit. */
function load(point: DesignPoint, budget: Budget): number {
  const { cost, figures, timing, assumes } = point;
  // A design that takes only some of the inputs does less work than its rivals.
  if (assumes) return Infinity;
  // Edited RTL has no figures until it has been synthesised, and has given right results.
  if (Number.isNaN(figures.timeUs)) return Infinity;
  if (budget.constantTime && timing !== 'constant') return Infinity;
  return Math.max(
    chargedLuts(point, budget) / (budget.lut6 ?? Infinity),
    // Plus one, as a limit may be 0.
    ...BLOCKS.map((kind) => (cost[kind] + 1) / ((budget[kind] ?? Infinity) + 1)),
    cost.flipFlops / (budget.flipFlops ?? Infinity),
    figures.timeUs / (budget.timeUs ?? Infinity),
    needsRouting(budget) ? shareOfPart(point, budget.device) : 0,
  );
}

export function fits(point: DesignPoint, budget: Budget): boolean {
  return load(point, budget) <= 1;
}

/** Designs that fit come first, and the rest by how nearly they fit. */
function compare(a: DesignPoint, b: DesignPoint, budget: Budget): number {
  const overA = Math.max(1, load(a, budget));
  const overB = Math.max(1, load(b, budget));
  if (overA !== overB) return overA < overB ? -1 : 1;
  const [slower, larger] = [a.figures.timeUs - b.figures.timeUs, a.figures.lut6 - b.figures.lut6];
  const { timeUs } = budget;
  if (timeUs === undefined) return slower || larger;
  // Routing takes minutes, so it is spent first on designs that are likely to pass.
  const doubt = (point: DesignPoint): number =>
    Number(!isRouted(point) && point.figures.timeUs * CLOSE_CALL > timeUs);
  return doubt(a) - doubt(b) || larger || slower;
}

/** Of designs with equal figures, which differ only in name, the first stands for all. */
export function bestWithin(
  points: readonly DesignPoint[],
  budget: Budget,
  count: number,
): DesignPoint[] {
  const best: DesignPoint[] = [];
  for (const point of points) {
    if (!fits(point, budget)) continue;
    if (best.length === count && compare(point, best[count - 1], budget) > 0) continue;
    if (best.some((other) => compare(point, other, budget) === 0)) continue;
    best.push(point);
    best.sort((a, b) => compare(a, b, budget)).splice(count);
  }
  return best;
}

/**
 * A chart holds some parameters fixed. From each core's best charted design, this changes one
 * parameter at a time while that helps, and yields every design that it tries.
 */
export function* searchBeyond(
  charted: readonly DesignPoint[],
  budget: Budget,
  estimate: Estimator,
): Generator<DesignPoint> {
  const starts = new Map<string, DesignPoint>();
  for (const point of charted) {
    const best = starts.get(point.core.id);
    if (!best || compare(point, best, budget) < 0) starts.set(point.core.id, point);
  }
  for (let best of starts.values()) {
    for (let from: DesignPoint | null = null; from !== best;) {
      from = best;
      for (const parameters of singleChanges(from.core, from.parameters)) {
        const point = estimate(from.core, parameters, from.op);
        if (!point) continue;
        yield point;
        if (compare(point, best, budget) < 0) best = point;
      }
    }
  }
}
