/** The fastest designs within a budget. */
import { singleChanges } from './grid';
import type { DesignPoint, Estimator } from './points';

export interface Budget {
  readonly lut6?: number;
  readonly flipFlops?: number;
  /** The cycle count must not depend on the key or the operands. */
  readonly constantTime: boolean;
}

export function isLimited({ lut6, flipFlops, constantTime }: Budget): boolean {
  return lut6 !== undefined || flipFlops !== undefined || constantTime;
}

/** The largest share of a limit that the design uses: above 1, it does not fit. */
function load({ cost, figures, timing, assumes }: DesignPoint, budget: Budget): number {
  // A design that takes only some of the inputs does less work than its rivals.
  if (assumes) return Infinity;
  // Edited RTL has no figures until it has been synthesised, and has given right results.
  if (Number.isNaN(figures.timeUs)) return Infinity;
  if (budget.constantTime && timing !== 'constant') return Infinity;
  return Math.max(
    cost.lut6 / (budget.lut6 ?? Infinity),
    cost.flipFlops / (budget.flipFlops ?? Infinity),
  );
}

export function fits(point: DesignPoint, budget: Budget): boolean {
  return load(point, budget) <= 1;
}

/** Designs that fit come first, by speed and then by area; the rest by how nearly they fit. */
function compare(a: DesignPoint, b: DesignPoint, budget: Budget): number {
  const overA = Math.max(1, load(a, budget));
  const overB = Math.max(1, load(b, budget));
  if (overA !== overB) return overA < overB ? -1 : 1;
  return a.figures.timeUs - b.figures.timeUs || a.cost.lut6 - b.cost.lut6;
}

/** Of designs with equal figures, which differ only in name, the first stands for all. */
export function fastestWithin(
  points: readonly DesignPoint[],
  budget: Budget,
  count: number,
): DesignPoint[] {
  const fastest: DesignPoint[] = [];
  for (const point of points) {
    const tooSlow =
      fastest.length === count && point.figures.timeUs > fastest[count - 1].figures.timeUs;
    if (tooSlow || !fits(point, budget)) continue;
    if (fastest.some((other) => compare(point, other, budget) === 0)) continue;
    fastest.push(point);
    fastest.sort((a, b) => compare(a, b, budget)).splice(count);
  }
  return fastest;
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
