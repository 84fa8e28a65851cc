/** The small chart beside a run. */
import type { Parameters } from '#design';
import type { DesignPoint } from '#space';
import {
  ACCENT,
  markStyle,
  MUTED,
  originLegend,
  ownSeries,
  PLAIN_SERIES,
  pointStyle,
} from '../chart/marks';
import type { Mark, Scene } from '../chart/scene';
import {
  designMark,
  FRONT_LEGEND,
  frontFinder,
  frontLine,
  isClocked,
  metricAxis,
  positionIn,
  ringsAround,
  sweepLine,
  type Plane,
} from './designs';
import { hasFigures } from './own-points';
import { coreName } from './wording';

/** @param points the chosen design comes last. */
export function neighbourhoodScene(
  plane: Plane,
  points: readonly DesignPoint[],
  pinned: DesignPoint | null,
  select: (parameters: Parameters) => void,
): Scene {
  const chosen = points[points.length - 1];
  const markOf = (point: DesignPoint): Mark => {
    const series = point === chosen ? { ...PLAIN_SERIES, colour: ACCENT } : PLAIN_SERIES;
    const mark = designMark(plane, point, pointStyle(series, point, isClocked(plane), 3.5));
    return point.core === chosen.core ? { ...mark, open: () => select(point.parameters) } : mark;
  };
  const apart = pinned && !points.some(({ key }) => key === pinned.key) ? [pinned] : [];
  const marks = [...apart, ...points].map(markOf);
  return {
    x: metricAxis(plane.x, true, points),
    y: metricAxis(plane.y, true, points),
    marks,
    lines: [frontLine(plane, frontFinder(plane, points)())],
    callouts: ringsAround(plane, chosen, pinned),
    legend: [...originLegend(marks), FRONT_LEGEND],
  };
}

/** @param own the points of a design of a person's own, the chosen one last. */
export function comparisonScene(
  plane: Plane,
  own: readonly DesignPoint[],
  ours: { readonly nearest: readonly DesignPoint[]; readonly points: readonly DesignPoint[] },
  pinned: DesignPoint | null,
  select: (parameters: Parameters) => void,
): Scene {
  const chosen = own[own.length - 1];
  const series = ownSeries(0);
  const drawn = own.filter(hasFigures);
  const others = [
    ...(pinned && !drawn.some(({ key }) => key === pinned.key) ? [pinned] : []),
    ...ours.points,
  ];
  const name = ours.nearest.length === 1 ? coreName(ours.nearest[0].core) : 'Our cores';
  const marks = [
    ...others.map((point) =>
      designMark(plane, point, pointStyle(PLAIN_SERIES, point, isClocked(plane), 3.5)),
    ),
    ...drawn.map((point) => ({
      ...designMark(plane, point, pointStyle(series, point, isClocked(plane))),
      open: () => select(point.parameters),
    })),
  ];
  return {
    x: metricAxis(plane.x, true, own),
    y: metricAxis(plane.y, true, own),
    marks,
    lines: [
      frontLine(plane, frontFinder(plane, ours.points)()),
      ...sweepLine(plane, drawn, () => series.colour),
    ],
    callouts: [
      ...ringsAround(plane, chosen, pinned),
      ...(chosen.core.own?.kind === 'variant' ? ours.nearest : []).map((point) => ({
        ...positionIn(plane, point),
        key: 'original',
        label: 'Original',
        colour: MUTED,
        ring: true,
      })),
    ],
    legend: [
      { label: chosen.core.title, mark: markStyle(series, chosen.origin === 'synthesised') },
      ...(ours.points.length > 0 ? [{ label: name, mark: markStyle(PLAIN_SERIES, false) }] : []),
      ...originLegend(marks),
    ],
  };
}
