import { patchLink, useLink } from '#state';
import { useLinkKey } from '../link-keys';
import { useShownRange } from './use-shown-range';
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
  /** How many cycles show until the person zooms. Null until the view has been measured. */
  readonly defaultSpan: number | null;
}

/** A viewport that the link keeps, and that follows the cursor when it moves out of sight. */
export function useViewport(options: ViewportOptions): ViewportControl {
  const { totalCycles, cycle, defaultSpan } = options;
  const key = useLinkKey(options.linkKey);
  const fit = (range: Viewport): Viewport => clampViewport(range, wholeRun(totalCycles));
  const around = (span: number): Viewport => centredOn(cycle, span);
  const viewport = useShownRange(
    key,
    { totalCycles, cycle, defaultSpan: defaultSpan ?? 1, around, fit },
    defaultSpan !== null,
  );

  const rendered = useLink(({ query }) => query[key]);
  function change(update: (viewport: Viewport) => Viewport): void {
    // Several wheel events may arrive between two renders, and each must build on the last.
    const linked = useLink.getState().query[key];
    const latest = (linked !== rendered && parseViewport(linked)) || viewport;
    patchLink({ [key]: formatViewport(fit(update(latest))) });
  }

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
