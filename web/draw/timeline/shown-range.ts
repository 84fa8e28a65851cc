/** Which cycles a view shows next, from the link and from what it showed last. */
import { formatViewport, parseViewport, shows, spanOf, type Viewport } from './viewport';

export interface RangeRules {
  readonly totalCycles: number;
  readonly cycle: number;
  /** How many cycles show until the person zooms. */
  readonly defaultSpan: number;
  /** A range of this length that shows the cursor. */
  around(span: number): Viewport;
  /** The nearest range that the view can show. */
  fit(range: Viewport): Viewport;
}

export interface RangeMemory {
  readonly text: string;
  /** It had the default length and showed the cursor, so it follows another run or screen size. */
  readonly isDefault: boolean;
  readonly defaultSpan: number;
  readonly totalCycles: number;
  /** The cursor, if it was left out of sight. Only a move brings the view back to it. */
  readonly hiddenCycle: number | null;
}

export function memoryOf(range: Viewport, rules: RangeRules): RangeMemory {
  const { totalCycles, cycle, defaultSpan } = rules;
  const showsCursor = shows(range, cycle);
  return {
    text: formatViewport(range),
    isDefault: showsCursor && spanOf(range) === Math.min(defaultSpan, totalCycles + 1),
    defaultSpan,
    totalCycles,
    hiddenCycle: showsCursor ? null : cycle,
  };
}

export function nextRange(
  linked: string | undefined,
  memory: RangeMemory | undefined,
  { totalCycles, cycle, defaultSpan, around, fit }: RangeRules,
): Viewport {
  const asked = parseViewport(linked);
  // A link that sets both the cursor and the range is shown as it is.
  if (asked && linked !== memory?.text) return fit(asked);
  const suits = memory?.defaultSpan === defaultSpan && memory.totalCycles === totalCycles;
  const held = memory?.isDefault ? suits && parseViewport(memory.text) : asked;
  if (!held) return fit(around(defaultSpan));
  const stays = shows(held, cycle) || cycle === memory?.hiddenCycle;
  return fit(stays ? held : around(spanOf(held)));
}
