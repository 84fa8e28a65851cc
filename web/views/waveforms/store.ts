/** What other views may ask of the waveforms, and learn from them. */
import { create } from 'zustand';
import type { Viewport } from '#draw';
import { patchLink, useLink } from '#state';
import { ADDED_GROUP, DEFAULT_GROUPS, formatSignalList, groupOf } from './signal-list';

interface WaveformState {
  /** A line to scroll to. It waits here while the waveforms are in another tab. */
  readonly wantedLine: string | null;
  /** What "Jump to value" looks for. It may be part of a key, so it stays out of the link. */
  readonly wantedValue: string;
  /** Null while the waveforms are not on the page. */
  readonly viewport: Viewport | null;
}

export const useWaveformStore = create<WaveformState>(() => ({
  wantedLine: null,
  wantedValue: '',
  viewport: null,
}));

export function selectLine(id: string): void {
  patchLink({ signal: id });
  useWaveformStore.setState({ wantedLine: id });
}

/** Adds those that are not on show yet, and scrolls to the first. */
export function addSignals(names: readonly string[], groupLabel = ADDED_GROUP): void {
  if (names.length === 0) return;
  const shown = useLink.getState().query.signals ?? DEFAULT_GROUPS;
  const added = formatSignalList([groupOf(groupLabel, names)]);
  if (!shown.split(';').includes(added)) patchLink({ signals: `${shown};${added}` });
  selectLine(names[0]);
}

export function useAddSignals(): typeof addSignals {
  return addSignals;
}
