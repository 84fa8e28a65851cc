/** The look of marks. Shape and colour both tell the series; the fill and a second outline tell the origin. */
import { memoise } from '#base';
import { isRouted, type DesignPoint } from '#space';
import type { LegendEntry, Mark, MarkStyle, Shape } from './scene';

export const INK = 'var(--text)';
export const MUTED = 'var(--text-muted)';
export const ACCENT = 'var(--accent)';
export const RADIUS = 4;

/** Mid-tones that stand out from the light surface and from the dark one. */
const SERIES_COLOURS = [
  '#12928a',
  '#d9730d',
  '#9c5fd6',
  '#d6457a',
  '#5c940d',
  '#2b8ad6',
  '#a67c3d',
  '#7c8594',
];
const OWN_FIRST_COLOUR = 3;
const SERIES_SHAPES: readonly Shape[] = ['circle', 'square', 'triangle', 'wedge'];

export interface Series {
  readonly shape: Shape;
  readonly colour: string;
}

export const PLAIN_SERIES: Series = { shape: 'circle', colour: MUTED };

export function seriesAt(index: number): Series {
  return {
    shape: SERIES_SHAPES[index % SERIES_SHAPES.length],
    colour: SERIES_COLOURS[index % SERIES_COLOURS.length],
  };
}

/** Stars are kept for designs of a person's own. */
export function ownSeries(index: number): Series {
  return {
    shape: 'star',
    colour: SERIES_COLOURS[(OWN_FIRST_COLOUR + index) % SERIES_COLOURS.length],
  };
}

/** Diamonds are kept for published figures. */
export function publishedSeries(colour: string): Series {
  return { shape: 'diamond', colour };
}

/** The same object for the same look. */
export const markStyle = memoise(
  (
    { shape, colour }: Series,
    filled: boolean,
    radius: number = RADIUS,
    doubled: boolean = false,
  ): MarkStyle => ({ shape, colour, filled, radius, doubled }),
  ([{ shape, colour }, filled, radius = RADIUS, doubled = false]) =>
    `${shape} ${colour} ${filled} ${radius} ${doubled}`,
);

const DOUBLED = { radius: 3, gap: 2.5 };

/** @param clocked an axis depends on the clock, so that routing has moved the mark. */
export function pointStyle(
  series: Series,
  point: DesignPoint,
  clocked: boolean,
  radius = RADIUS,
): MarkStyle {
  const doubled = clocked && isRouted(point);
  return markStyle(
    series,
    point.origin === 'synthesised',
    doubled ? DOUBLED.radius : radius,
    doubled,
  );
}

export function originLegend(marks: readonly Mark[]): LegendEntry[] {
  const routed = { label: 'Routed', mark: markStyle(PLAIN_SERIES, true, DOUBLED.radius, true) };
  return [
    { label: 'Estimated', mark: markStyle(PLAIN_SERIES, false) },
    { label: 'Synthesised', mark: markStyle(PLAIN_SERIES, true) },
    ...(marks.some(({ style }) => style.doubled) ? [routed] : []),
  ];
}

const STAR_REACH = 1.7;
const CORNERS: Record<Exclude<Shape, 'circle'>, readonly number[]> = {
  square: [-0.85, -0.85, 0.85, -0.85, 0.85, 0.85, -0.85, 0.85],
  triangle: [0, -1.2, 1.1, 0.8, -1.1, 0.8],
  wedge: [0, 1.2, 1.1, -0.8, -1.1, -0.8],
  diamond: [0, -1.4, 1.1, 0, 0, 1.4, -1.1, 0],
  star: Array.from({ length: 10 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? 0.75 : STAR_REACH];
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  }).flat(),
};

/** SVG path data around the origin. */
export function outlineOf({ shape, radius: r }: MarkStyle): string {
  if (shape === 'circle') return `M${r},0A${r},${r} 0 1 1 ${-r},0A${r},${r} 0 1 1 ${r},0Z`;
  return `M${CORNERS[shape].map((corner) => (corner * r).toFixed(1)).join(' ')}Z`;
}

export function outerOutlineOf(style: MarkStyle): string | undefined {
  return style.doubled ? outlineOf({ ...style, radius: style.radius + DOUBLED.gap }) : undefined;
}

export function strokeWidthOf({ radius }: MarkStyle): number {
  return radius < RADIUS ? 1 : 1.4;
}

/** No part of a mark lies further from its centre, across or down. */
export function reachOf({ shape, radius, doubled }: MarkStyle): number {
  return (
    (radius + (doubled ? DOUBLED.gap : 0)) *
      (shape === 'star' ? STAR_REACH : shape === 'diamond' ? 1.4 : 1.2) +
    1
  );
}
