/** Keeps the first line in view in the link, by name, so that it holds on a screen of any size. */
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { useLinkState, useSession } from '#state';
import { RULER_HEIGHT } from './layout';
import { useWaveformStore } from './store';
import type { SignalListControl } from './use-signal-list';

/** Where the list was last seen, and what the link called that. */
interface Place {
  readonly top: string | undefined;
  readonly offset: number;
  readonly lineHeight: number;
  readonly lineAtTop: string | undefined;
}

/** Returns the handler of the scroller's `scroll` event. */
export function useLineScroll(
  scroller: RefObject<HTMLElement | null>,
  { lines, selected }: SignalListControl,
  lineHeight: number,
): () => void {
  const [top, setTop] = useLinkState('top');
  const [selectedId] = useLinkState('signal');
  const isLoaded = useSession(({ activity }) => activity === null);
  const wanted = useWaveformStore((state) => state.wantedLine);
  const seen = useRef<Place>(null);

  function measure(): Omit<Place, 'top'> {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current!;
    // At the end of the list its last line matters more than a part of the first.
    const round = scrollTop + clientHeight >= scrollHeight - 1 ? Math.ceil : Math.round;
    return { offset: scrollTop, lineHeight, lineAtTop: lines[round(scrollTop / lineHeight)]?.id };
  }

  function record(): void {
    const now = measure();
    if (now.offset === seen.current?.offset && now.lineAtTop === seen.current.lineAtTop) return;
    // Without `top` a link scrolls to its selected line.
    const id = now.offset > 0 || selectedId ? now.lineAtTop : undefined;
    seen.current = { ...now, top: id };
    setTop(id);
  }

  function reveal(index: number): void {
    const box = scroller.current!;
    const lowest = (index + 1) * lineHeight + RULER_HEIGHT - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), index * lineHeight);
  }

  const follow = useEffectEvent(() => {
    // The link may name a line of a run that is still to come.
    if (!isLoaded) return;
    const last = seen.current;
    if (last && last.top === top && last.lineHeight === lineHeight) return record();
    // Only a narrow screen gives a group's name a line of its own.
    const index = lines.findIndex(({ id, group }) => top === id || top === `:${group.label}`);
    scroller.current!.scrollTop = Math.max(index, 0) * lineHeight;
    if (top === undefined && selected) reveal(lines.indexOf(selected));
    seen.current = { ...measure(), top };
  });
  useLayoutEffect(() => follow(), [top, lines, lineHeight, isLoaded]);

  const wantedIndex = lines.findIndex(({ id }) => id === wanted);
  const revealWanted = useEffectEvent(() => {
    if (wantedIndex < 0) return;
    reveal(wantedIndex);
    record();
    useWaveformStore.setState({ wantedLine: null });
  });
  useEffect(() => revealWanted(), [wanted, wantedIndex]);
  return record;
}
