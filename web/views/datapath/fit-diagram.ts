import type { Diagram } from '../../../wasm/cores/instruments';
import { textWidth } from '../picture';
import { layOut, type Layout, type Size } from './layout';

export const LINE_HEIGHT = 14;
export const BLOCK_PADDING = 9;
/** Below this, text gets too small to read, and the diagram scrolls instead. */
const MIN_SCALE = 0.88;
const MAX_SCALE = 1.2;

/** The least and the most that a block may be wide: with room for long values, and compact. */
const BLOCK_WIDTHS = [
  [132, 176],
  [96, 112],
] as const;

export interface Candidate extends Layout {
  readonly titles: ReadonlyMap<string, readonly string[]>;
}

const widthOf = (line: string): number => textWidth(line, { strong: true }) + 2 * BLOCK_PADDING;

/** On one line, or on the two that are most nearly equal. */
function breakTitle(label: string, room: number): string[] {
  const words = label.split(' ');
  if (widthOf(label) <= room || words.length < 2) return [label];
  const breaks = words
    .slice(1)
    .map((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
  const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
  return breaks.reduce((best, lines) => (widest(lines) < widest(best) ? lines : best));
}

/** The diagram in both directions and both block sizes, the most readable first. */
export function candidatesFor({ blocks, wires }: Diagram): Candidate[] {
  return BLOCK_WIDTHS.flatMap(([least, most]) => {
    const titles = new Map(blocks.map(({ id, label }) => [id, breakTitle(label, most)]));
    const sizes = new Map(
      [...titles].map(([id, lines]) => [
        id,
        {
          width: 2 * Math.ceil(Math.max(least, ...lines.map(widthOf)) / 2),
          height: (lines.length + 1) * LINE_HEIGHT + 10,
        },
      ]),
    );
    return (['right', 'down'] as const).map((direction) => ({
      ...layOut(sizes, wires, direction),
      titles,
    }));
  });
}

/** The first that fits at nearly its own size, or else the one that needs the least scrolling. */
export function chooseFor(
  candidates: readonly Candidate[],
  room: Size,
): { layout: Candidate; scale: number } {
  const fit = ({ width, height }: Size): number =>
    Math.min(room.width / width, room.height / height);
  // Scrolling sideways is the more awkward.
  const ease = ({ width, height }: Size): number =>
    Math.min(1, room.width / width / MIN_SCALE) ** 2 *
    Math.min(1, room.height / height / MIN_SCALE);
  const layout =
    candidates.find((candidate) => fit(candidate) >= 0.95) ??
    candidates.find((candidate) => fit(candidate) >= MIN_SCALE) ??
    candidates.reduce((best, candidate) => (ease(candidate) > ease(best) ? candidate : best));
  const scale = fit(layout) >= MIN_SCALE ? fit(layout) : Math.min(1, room.width / layout.width);
  return { layout, scale: Math.max(MIN_SCALE, Math.min(MAX_SCALE, scale)) };
}
