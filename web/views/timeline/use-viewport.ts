import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useLink, useLinkState } from '../../state/link';
import {
  centredOn,
  clampViewport,
  formatViewport,
  panBy,
  parseViewport,
  shows,
  spanOf,
  wholeRun,
  zoomAbout,
  type Viewport,
} from './viewport';

export interface ViewportControl {
  readonly viewport: Viewport;
  change(update: (viewport: Viewport) => Viewport): void;
  /** About the cursor if it is in sight, else about the middle. */
  zoom(factor: number): void;
  /** By a fraction of what is visible. */
  pan(fraction: number): void;
  fit(): void;
}

interface ViewportOptions {
  readonly linkKey: string;
  readonly totalCycles: number;
  readonly cycle: number;
  /** How many cycles show until the person zooms or pans. */
  readonly defaultSpan: number;
}

/** A viewport that the link keeps, and that follows the cursor when it moves out of sight. */
export function useViewport(options: ViewportOptions): ViewportControl {
  const { linkKey, totalCycles, cycle, defaultSpan } = options;
  const [linked, setLinked] = useLinkState(linkKey);
  const [centre, setCentre] = useState(cycle);

  const viewport = useMemo(
    () =>
      clampViewport(parseViewport(linked) ?? centredOn(centre, defaultSpan), wholeRun(totalCycles)),
    [linked, centre, defaultSpan, totalCycles],
  );
  if (!parseViewport(linked) && !shows(viewport, cycle) && centre !== cycle) setCentre(cycle);

  function change(update: (viewport: Viewport) => Viewport): void {
    const bounds = wholeRun(totalCycles);
    // Several wheel events may arrive between two renders, and each must build on the last.
    const latest = parseViewport(useLink.getState().query[linkKey]) ?? viewport;
    setLinked(formatViewport(clampViewport(update(clampViewport(latest, bounds)), bounds)));
  }

  const previous = useRef({ cycle, linked });
  useLayoutEffect(() => {
    // A link that sets both the cursor and the zoom is shown as it is.
    const onlyCursorMoved = previous.current.cycle !== cycle && previous.current.linked === linked;
    previous.current = { cycle, linked };
    if (onlyCursorMoved && parseViewport(linked) && !shows(viewport, cycle)) {
      change((old) => centredOn(cycle, spanOf(old)));
    }
  });

  return {
    viewport,
    change,
    zoom: (factor) =>
      change((old) =>
        zoomAbout(old, shows(old, cycle) ? cycle + 0.5 : (old.from + old.to) / 2, factor),
      ),
    pan: (fraction) => change((old) => panBy(old, spanOf(old) * fraction)),
    fit: () => change(() => wholeRun(totalCycles)),
  };
}
