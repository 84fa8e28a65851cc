import { useEffect, useEffectEvent, useMemo } from 'react';
import type { Instruments } from '#design';
import { useLinkState } from '#state';
import type { Catalogue } from './catalogue';
import { isSignalLine, linesOf, type Line, type SignalLine } from './lines';
import {
  DEFAULT_GROUPS,
  foldGroup,
  formatSignalList,
  parseSignalList,
  type SignalList,
} from './signal-list';
import { useWaveformStore } from './store';

export interface SignalListControl {
  readonly list: SignalList;
  readonly lines: readonly Line[];
  /** The line that jumps and keys act on: the first, until the person picks one. */
  readonly selected: SignalLine | undefined;
  setList(list: SignalList): void;
  reset(): void;
}

export function useSignalList(
  instruments: Instruments,
  catalogue: Catalogue,
  headings: boolean,
): SignalListControl {
  const [text = DEFAULT_GROUPS, setText] = useLinkState('signals');
  const [selectedId] = useLinkState('signal');
  const control = useMemo(() => {
    const list = parseSignalList(text, instruments.signals);
    const lines = linesOf(list, catalogue, headings);
    const signalLines = lines.filter(isSignalLine);
    return {
      list,
      lines,
      selected: signalLines.find(({ id }) => id === selectedId) ?? signalLines[0],
      setList: (next: SignalList) => setText(formatSignalList(next)),
      reset: () => setText(undefined),
    };
  }, [text, setText, instruments, catalogue, headings, selectedId]);

  // Another view may ask for a signal that a folded group hides.
  const wanted = useWaveformStore((state) => state.wantedLine);
  const unfoldWanted = useEffectEvent(() => {
    const group = control.list.find(({ rows }) => rows.some(({ name }) => name === wanted));
    if (group?.folded) control.setList(foldGroup(control.list, group.label, false));
  });
  useEffect(() => unfoldWanted(), [wanted]);
  return control;
}
