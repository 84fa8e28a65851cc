/** Finds each label a place in the plot where it covers no mark, no ring and no other label. */
import type { Size } from '#ui';

export interface Spot {
  readonly left: number;
  readonly top: number;
}

export interface Box extends Spot, Size {}

export interface Disc extends Spot {
  readonly radius: number;
}

export const LABEL_HEIGHT = 14;
const CELL = 3;
/** From what a label names to its nearest edge. Beyond the first, a leader line joins the two. */
const DISTANCES = [4, 14, 26, 42, 64, 96, 140];
/** Across and down, in the order of preference. */
const DIRECTIONS = [
  [1, 0],
  [1, -1],
  [-1, 1],
  [-1, 0],
  [1, 1],
  [-1, -1],
  [0, -1],
  [0, 1],
];

/** Which parts of the plot are taken. A grid, because a chart may have ten thousand marks. */
class Occupancy {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Uint8Array;

  constructor({ width, height }: Size) {
    this.columns = Math.ceil(width / CELL) + 1;
    this.rows = Math.ceil(height / CELL) + 1;
    this.cells = new Uint8Array(this.columns * this.rows);
  }

  take(left: number, top: number, right: number, bottom: number): void {
    const from = Math.max(0, Math.floor(left / CELL));
    const to = Math.min(this.columns - 1, Math.floor(right / CELL));
    const last = Math.min(this.rows - 1, Math.floor(bottom / CELL));
    for (let row = Math.max(0, Math.floor(top / CELL)); row <= last; row++) {
      for (let column = from; column <= to; column++) this.cells[row * this.columns + column] = 1;
    }
  }

  /** @param box inside the plot. */
  isFree({ left, top, width, height }: Box): boolean {
    const [from, to] = [Math.floor(left / CELL), Math.floor((left + width) / CELL)];
    for (let row = Math.floor(top / CELL); row * CELL <= top + height; row++) {
      const start = row * this.columns;
      if (this.cells.subarray(start + from, start + to + 1).includes(1)) return false;
    }
    return true;
  }
}

export class LabelPlacer {
  private readonly taken: Occupancy;
  /** A label would rather not lie on a line, but may: its halo keeps it legible. */
  private readonly crossed: Occupancy;

  constructor(private readonly plot: Size) {
    this.taken = new Occupancy(plot);
    this.crossed = new Occupancy(plot);
  }

  avoidDisc(left: number, top: number, radius: number): void {
    this.taken.take(left - radius, top - radius, left + radius, top + radius);
  }

  avoidSegment(from: Spot, to: Spot): void {
    const [across, down] = [to.left - from.left, to.top - from.top];
    // Zooming makes a segment far longer than the plot, and then a rough trace will do.
    const steps = Math.min(1000, Math.ceil(Math.hypot(across, down) / CELL) || 1);
    for (let step = 0; step <= steps; step++) {
      const [left, top] = [from.left + (across * step) / steps, from.top + (down * step) / steps];
      this.crossed.take(left, top, left, top);
    }
  }

  /** Takes the first free box, of the first group that has one. Undefined if there is no room. */
  placeAmong(...groups: readonly (readonly Box[])[]): Box | undefined {
    const { plot, taken, crossed } = this;
    for (const group of groups) {
      const free = group
        .filter(({ left, width }) => left >= 0 && left + width <= plot.width)
        .filter(({ top, height }) => top >= 0 && top + height <= plot.height)
        .filter((box) => taken.isFree(box));
      const box = free.find((each) => crossed.isFree(each)) ?? free.at(0);
      if (!box) continue;
      taken.take(box.left, box.top, box.left + box.width, box.top + box.height);
      return box;
    }
    return undefined;
  }

  placeBeside({ left, top, radius }: Disc, width: number): Box | undefined {
    const around = (distance: number): Box[] =>
      DIRECTIONS.map(([across, down]) => {
        const reach = radius + distance / Math.hypot(across, down);
        return {
          left: left + across * reach + ((across - 1) * width) / 2,
          top: top + down * reach + ((down - 1) * LABEL_HEIGHT) / 2,
          width,
          height: LABEL_HEIGHT,
        };
      });
    const [near, far] = [DISTANCES.slice(0, 3), DISTANCES.slice(3)];
    return this.placeAmong(near.flatMap(around), far.flatMap(around));
  }
}

/** From the rim of a disc to its label, unless the label is right beside it. */
export function leaderOf({ left, top, radius }: Disc, box: Box): [Spot, Spot] | undefined {
  const end = {
    left: Math.max(box.left, Math.min(box.left + box.width, left)),
    top: Math.max(box.top, Math.min(box.top + box.height, top)),
  };
  const length = Math.hypot(end.left - left, end.top - top);
  if (length < 1.5 * radius + DISTANCES[0] + 1) return undefined;
  const share = radius / length;
  return [{ left: left + (end.left - left) * share, top: top + (end.top - top) * share }, end];
}
