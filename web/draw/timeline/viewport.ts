/** The visible part of the time axis, on which cycle c fills the stretch from c to c + 1. */
export interface Viewport {
  readonly from: number;
  readonly to: number;
}

const MIN_SPAN = 1;

export function spanOf({ from, to }: Viewport): number {
  return to - from;
}

/** The cursor reaches `totalCycles`, so that cycle needs room too. */
export function wholeRun(totalCycles: number): Viewport {
  return { from: 0, to: totalCycles + 1 };
}

export function clampViewport(viewport: Viewport, bounds: Viewport): Viewport {
  const span = Math.min(Math.max(spanOf(viewport), MIN_SPAN), spanOf(bounds));
  const from = Math.min(Math.max(viewport.from, bounds.from), bounds.to - span);
  return { from, to: from + span };
}

/** `anchor` stays where it is on screen. A factor above 1 zooms in. */
export function zoomAbout(viewport: Viewport, anchor: number, factor: number): Viewport {
  const scale = Math.max(1 / factor, MIN_SPAN / spanOf(viewport));
  return {
    from: anchor - (anchor - viewport.from) * scale,
    to: anchor + (viewport.to - anchor) * scale,
  };
}

export function panBy({ from, to }: Viewport, cycles: number): Viewport {
  return { from: from + cycles, to: to + cycles };
}

export function centredOn(cycle: number, span: number): Viewport {
  const from = Math.round(cycle + 0.5 - span / 2);
  return { from, to: from + span };
}

export function shows({ from, to }: Viewport, cycle: number): boolean {
  return cycle + 0.5 >= from && cycle + 0.5 <= to;
}

/** From cycles to pixels. */
export function scaleOf(viewport: Viewport, width: number): (cycle: number) => number {
  const pixelsPerCycle = width / spanOf(viewport);
  return (cycle) => (cycle - viewport.from) * pixelsPerCycle;
}

export function formatViewport({ from, to }: Viewport): string {
  return [from, to].map((edge) => Number(edge.toFixed(3))).join('-');
}

export function parseViewport(text: string | undefined): Viewport | null {
  const match = /^(\d{1,12}(?:\.\d+)?)-(\d{1,12}(?:\.\d+)?)$/.exec(text ?? '');
  if (!match) return null;
  const [from, to] = [Number(match[1]), Number(match[2])];
  return from < to ? { from, to } : null;
}
