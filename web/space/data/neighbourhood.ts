/** The small chart beside a run. */
import type { Parameters } from '#design';
import type { DesignPoint } from '#space';
import { ACCENT, markStyle, ORIGIN_LEGEND, PLAIN_SERIES } from '../chart/marks';
import type { Mark, Scene } from '../chart/scene';
import {
  designMark,
  FRONT_LEGEND,
  frontFinder,
  frontLine,
  metricAxis,
  ringsAround,
  type Plane,
} from './designs';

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
    const mark = designMark(plane, point, markStyle(series, point.origin === 'synthesised', 3.5));
    return point.core === chosen.core ? { ...mark, open: () => select(point.parameters) } : mark;
  };
  const apart = pinned && !points.some(({ key }) => key === pinned.key) ? [pinned] : [];
  return {
    x: metricAxis(plane.x, true),
    y: metricAxis(plane.y, true),
    marks: [...apart, ...points].map(markOf),
    lines: [frontLine(plane, frontFinder(plane, points)())],
    callouts: ringsAround(plane, chosen, pinned),
    legend: [...ORIGIN_LEGEND, FRONT_LEGEND],
  };
}
