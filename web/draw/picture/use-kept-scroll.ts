/** How far a picture is scrolled: in the link while it is on screen, in memory while it is not. */
import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { useLink, useLinkState } from '#state';
import { useLinkKey, withdraw } from '../link-keys';

interface Place {
  /** Left and top, as shares of the whole picture, so that they hold on a screen of any size. */
  readonly text: string | undefined;
  /**
   * The cursor for which a link or the memory gave this place. It holds until the cursor moves,
   * as the picture may be drawn late, or scroll to its own idea of what matters.
   */
  readonly givenFor?: { readonly cycle: string | undefined };
}

const leftBehind = new Map<string, Place>();

const cursor = (): string | undefined => useLink.getState().query.cycle;
const given = (text: string | undefined): Place => ({ text, givenFor: { cycle: cursor() } });
const holds = ({ givenFor }: Place): boolean =>
  givenFor !== undefined && givenFor.cycle === cursor();

function placeOf({ scrollLeft, scrollTop, scrollWidth, scrollHeight }: Element): string {
  const shares = [scrollLeft / scrollWidth, scrollTop / scrollHeight];
  return shares.map((share) => Number(share.toFixed(4))).join();
}

/** Returns the handler of the scroller's `scroll` event. */
export function useKeptScroll(scroller: RefObject<Element | null>, title: string): () => void {
  const key = useLinkKey('scroll');
  const [, setLinked] = useLinkState(key);
  const place = useRef<Place>(null);
  /** Where a given place led, whose `scroll` event is no news. */
  const reached = useRef('');

  useEffect(() => {
    const linked = useLink.getState().query[key];
    if (!place.current || linked !== place.current.text) {
      const earlier = place.current ? undefined : leftBehind.get(key + title);
      place.current = given(linked ?? (earlier && holds(earlier) ? earlier.text : undefined));
      setLinked(place.current.text);
    }
    if (place.current.text === undefined || !holds(place.current)) return;
    const box = scroller.current!;
    const [x, y] = place.current.text.split(',').map(Number);
    box.scrollTo(Math.round(x * box.scrollWidth), Math.round(y * box.scrollHeight));
    reached.current = placeOf(box);
  });

  useLayoutEffect(
    () => () => {
      if (!place.current) return;
      leftBehind.set(key + title, given(place.current.text));
      withdraw(key, place.current.text);
      place.current = null;
    },
    [key, title],
  );

  return () => {
    const text = placeOf(scroller.current!);
    if (text === reached.current) return;
    reached.current = '';
    place.current = { text };
    setLinked(text);
  };
}
