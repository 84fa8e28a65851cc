import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { useHighlight, type Highlight } from '#state';
import { isLit } from './is-lit';

interface PointableProps extends Omit<ComponentProps<'g'>, 'target'> {
  readonly target: Highlight;
  onPoint?(pointed: boolean): void;
}

/** A part of a picture that lights up in every view when it is pointed at in one: `data-lit`. */
export function Pointable({ target, onPoint, ...rest }: PointableProps): ReactNode {
  const lit = useHighlight(({ highlight }) => isLit(highlight, target));
  const pointed = useRef(false);
  function point(now: boolean): void {
    pointed.current = now;
    onPoint?.(now);
    useHighlight.getState().setHighlight(now ? target : null);
  }
  // An element that goes away under the pointer gets no event for it.
  useEffect(() => () => void (pointed.current && useHighlight.getState().setHighlight(null)), []);
  return (
    <g
      data-lit={lit}
      onPointerEnter={() => point(true)}
      onPointerLeave={() => point(false)}
      onFocus={() => point(true)}
      onBlur={() => point(false)}
      {...rest}
    />
  );
}
