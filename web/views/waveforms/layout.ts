export interface Layout {
  /** On a narrow screen a value stands under its name, and each group's name has a line. */
  readonly stacked: boolean;
  readonly labelWidth: number;
  readonly lineHeight: number;
  readonly valueChars: number;
}

export const RULER_HEIGHT = 23;

const STACKED: Layout = { stacked: true, labelWidth: 140, lineHeight: 34, valueChars: 15 };
const SIDE_BY_SIDE: Layout = { stacked: false, labelWidth: 410, lineHeight: 24, valueChars: 17 };
const MIN_SIDE_BY_SIDE_WIDTH = 900;
/** At first a cycle is wide enough for a few digits. */
const DEFAULT_CYCLE_PX = 48;

export function layoutFor(width: number): Layout {
  return width < MIN_SIDE_BY_SIDE_WIDTH ? STACKED : SIDE_BY_SIDE;
}

/** A run that nearly fits is shown whole. */
export function defaultSpanFor(width: number, totalCycles: number): number {
  const span = Math.max(4, Math.floor((width - layoutFor(width).labelWidth) / DEFAULT_CYCLE_PX));
  return totalCycles < 1.5 * span ? totalCycles + 1 : span;
}
