import type { Marker } from '#draw';
import { useLinkState } from '#state';

export const MARKER_LABELS = ['A', 'B'] as const;

export interface MarkerControl {
  /** Those that are set. */
  readonly markers: readonly Marker[];
  /** The first and the last cycle between them, once both are set. */
  readonly range: { readonly from: number; readonly to: number } | null;
  /** Puts a marker on the cycle, or takes it away if it is there already. */
  toggle(index: number, cycle: number): void;
  clear(): void;
}

/** Two markers, kept in the link as `12,40`. */
export function useMarkers(totalCycles: number): MarkerControl {
  const [text = '', setText] = useLinkState('markers');
  const cycles = MARKER_LABELS.map((_, index) => {
    const digits = text.split(',')[index] ?? '';
    return /^\d+$/.test(digits) && Number(digits) <= totalCycles ? Number(digits) : null;
  });

  function place(index: number, cycle: number | null): void {
    const placed = cycles.with(index, cycle).join(',');
    setText(placed === ',' ? undefined : placed);
  }

  const [a, b] = cycles;
  return {
    markers: MARKER_LABELS.flatMap((label, index) => {
      const cycle = cycles[index];
      return cycle === null ? [] : { label, cycle, move: (to: number) => place(index, to) };
    }),
    range: a === null || b === null ? null : { from: Math.min(a, b), to: Math.max(a, b) },
    toggle: (index, cycle) => place(index, cycles[index] === cycle ? null : cycle),
    clear: () => setText(undefined),
  };
}
