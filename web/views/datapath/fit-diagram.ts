import type { Diagram } from '#design';
import { textWidth } from '#draw';
import type { Size } from '#ui';
import { layOut, netlistOf, planFor, type Layout } from './layout';

export const LINE_HEIGHT = 14;
export const BLOCK_PADDING = 7;
const BLOCK_WIDTHS = { min: 88, easy: 124, max: 160 };
/** What a block and its share of the gutters take, roughly. */
const CELL = { width: 150, height: 70 };
const COLUMNS = { min: 3, max: 6 };
const MAX_ROWS = 7;
/** Free cells give the placement the freedom to keep wires straight. */
const CELLS_PER_BLOCK = 1.25;

export interface Fitted extends Layout {
  readonly block: Size;
  /** Each block's label, on one line or two. */
  readonly titles: readonly (readonly string[])[];
}

const widthOf = (line: string): number => textWidth(line, { strong: true }) + 2 * BLOCK_PADDING;

function breakTitle(label: string, room: number): string[] {
  const words = label.split(' ');
  if (widthOf(label) <= room || words.length < 2) return [label];
  const breaks = words
    .slice(1)
    .map((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
  const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
  return breaks.reduce((best, lines) => (widest(lines) < widest(best) ? lines : best));
}

/** Fits the room's width. A diagram with too many blocks grows downwards. */
export function fitDiagram(diagram: Diagram, room: Size): Fitted {
  const columns = Math.max(COLUMNS.min, Math.min(COLUMNS.max, Math.floor(room.width / CELL.width)));
  const rows = Math.max(
    Math.min(MAX_ROWS, Math.floor(room.height / CELL.height)),
    Math.ceil((diagram.blocks.length * CELLS_PER_BLOCK) / columns),
  );
  const plan = planFor(netlistOf(diagram), { columns, rows });
  const gutters = layOut(plan, { width: 0, height: 0 }, { width: 0, height: 0 }).width;
  const share = (room.width - gutters) / new Set(plan.cells.map(({ column }) => column)).size;
  // Wide blocks give some of their share to the gutters.
  const wanted = Math.floor(Math.min(share, (share + BLOCK_WIDTHS.easy) / 2));
  const width = Math.max(BLOCK_WIDTHS.min, Math.min(BLOCK_WIDTHS.max, wanted));
  const titles = diagram.blocks.map(({ label }) => breakTitle(label, width));
  const block = {
    width,
    height: (Math.max(...titles.map(({ length }) => length)) + 1) * LINE_HEIGHT + 10,
  };
  return { ...layOut(plan, block, room), block, titles };
}
