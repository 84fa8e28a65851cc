/** From tiles of flips to the columns of a chart. */
import { scaleOf, type Piece, type Viewport } from '#draw';
import type { Flips } from '#sim';

/** One cycle, or all those that share a pixel. */
export interface Column {
  readonly left: number;
  right: number;
  max: number;
  /** The flips and the cycles that make up its mean. */
  sum: number;
  cycles: number;
}

export function columnsOf(
  pieces: readonly Piece<Flips>[],
  viewport: Viewport,
  width: number,
): Column[] {
  const x = scaleOf(viewport, width);
  const columns: Column[] = [];
  for (const { tile, from, to } of pieces) {
    if (!tile) continue;
    const { span, data } = tile;
    const end = Math.ceil((to - span.from) / span.resolution);
    for (let entry = Math.floor((from - span.from) / span.resolution); entry < end; entry++) {
      const start = span.from + entry * span.resolution;
      const cycles = Math.min(span.resolution, span.to - start);
      const left = Math.floor(x(start));
      if (columns.at(-1)?.left !== left)
        columns.push({ left, right: left + 1, max: 0, sum: 0, cycles: 0 });
      const column = columns[columns.length - 1];
      column.right = Math.max(column.right, Math.floor(x(start + cycles)));
      column.max = Math.max(column.max, data.max[entry]);
      column.sum += data.mean[entry] * cycles;
      column.cycles += cycles;
    }
  }
  return columns;
}

export function peakOf(columns: readonly Column[]): number {
  return columns.reduce((peak, { max }) => Math.max(peak, max), 0);
}
