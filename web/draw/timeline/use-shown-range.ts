/** The cycles that a view shows. The link holds them also where the page chose them. */
import { useLayoutEffect, useMemo } from 'react';
import { create } from 'zustand';
import { useLinkState, useSession } from '#state';
import { withdraw } from '../link-keys';
import { memoryOf, nextRange, type RangeMemory, type RangeRules } from './shown-range';
import { formatViewport, type Viewport } from './viewport';

/** By link key. It outlives a view, which so comes back as it was left. */
const useMemories = create<Readonly<Record<string, RangeMemory | undefined>>>(() => ({}));

/** @param isMeasured false while the default span is still unknown. */
export function useShownRange(key: string, rules: RangeRules, isMeasured: boolean): Viewport {
  const [linked, setLinked] = useLinkState(key);
  const memory = useMemories((all) => all[key]);
  // Until then the link describes a run that is not the one on screen.
  const isLoaded = useSession(({ activity }) => activity === null);
  const range = nextRange(linked, memory, rules);
  const text = formatViewport(range);

  useLayoutEffect(() => {
    if (!isMeasured || !isLoaded) return;
    const next = memoryOf(range, rules);
    if (JSON.stringify(next) !== JSON.stringify(memory)) useMemories.setState({ [key]: next });
    if (linked !== text) setLinked(text);
  });
  // Out of sight a view cannot follow the cursor, so the page's own choice would go stale.
  useLayoutEffect(
    () => () => {
      const last = useMemories.getState()[key];
      if (last?.isDefault) withdraw(key, last.text);
    },
    [key],
  );

  const { from, to } = range;
  return useMemo(() => ({ from, to }), [from, to]);
}
