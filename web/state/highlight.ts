import { create } from 'zustand';
import type { SourceLine } from '#design';

/** What is being pointed at. Each view lights up whatever it shows of it. */
export interface Highlight {
  readonly signals?: readonly string[];
  readonly lines?: readonly SourceLine[];
  /** Ids of datapath blocks, cost blocks, lanes or unit kinds. */
  readonly ids?: readonly string[];
}

interface HighlightState {
  readonly highlight: Highlight;
  /** Null when the pointer leaves. */
  setHighlight(highlight: Highlight | null): void;
}

const NOTHING: Highlight = {};

export const useHighlight = create<HighlightState>((set) => ({
  highlight: NOTHING,
  setHighlight: (highlight) => set({ highlight: highlight ?? NOTHING }),
}));

/** Spread on an element: pointing at it, by pointer or by focus, highlights the target. */
export function pointsAt(
  target: Highlight,
): Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void> {
  const enter = (): void => useHighlight.getState().setHighlight(target);
  const leave = (): void => useHighlight.getState().setHighlight(null);
  return { onPointerEnter: enter, onPointerLeave: leave, onFocus: enter, onBlur: leave };
}
