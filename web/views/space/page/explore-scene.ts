/** The big chart. The scene is rebuilt on every step of a drag, so the per-design work is kept. */
import { useMemo } from 'react';
import { fits, isLimited, type Budget } from '../../../../wasm/cores/space/budget';
import { METRICS, titleOf } from '../../../../wasm/cores/space/metrics';
import type { DesignPoint } from '../../../../wasm/cores/space/points';
import { formatCount } from '../../../ui';
import { INK, markStyle, ORIGIN_LEGEND, PLAIN_SERIES, RADIUS } from '../chart/marks';
import type { Mark, MarkStyle, MarkText, Rule, Scene } from '../chart/scene';
import {
  FRONT_LEGEND,
  frontFinder,
  frontLine,
  metricAxis,
  openDesign,
  positionIn,
  ringsAround,
  type Plane,
} from '../data/designs';
import { describeDesign, formatFigure } from '../data/wording';
import type { Colouring } from './colouring';
import type { Overlay } from './published-marks';

const CROWDED = 400;
const CROWDED_RADIUS = 2.5;
const OVER_BUDGET = markStyle({ ...PLAIN_SERIES, colour: 'var(--border-strong)' }, true, 0.7);
/** The usual description of a design already has these. */
const DESCRIBED = ['lut6', 'flipFlops', 'delayNs', 'totalCycles', 'timeUs'];

function styleOf(point: DesignPoint, colouring: Colouring, estimateRadius = RADIUS): MarkStyle {
  const synthesised = point.origin === 'synthesised';
  return markStyle(colouring.seriesOf(point), synthesised, synthesised ? RADIUS : estimateRadius);
}

function describeIn(plane: Plane, point: DesignPoint): MarkText {
  const extra = [...new Set([plane.x, plane.y])]
    .filter((metric) => !DESCRIBED.includes(metric))
    .map((metric) => `${titleOf(METRICS[metric])}: ${formatFigure(point.figures[metric])}`);
  return describeDesign(point, extra);
}

function markOf(plane: Plane, point: DesignPoint, style: MarkStyle): Mark {
  return {
    key: point.key,
    x: point.figures[plane.x],
    y: point.figures[plane.y],
    style,
    describe: () => describeIn(plane, point),
    open: () => openDesign(point),
  };
}

function rulesOf(plane: Plane, budget: Budget): Rule[] {
  return (['x', 'y'] as const).flatMap((axis) => {
    const metric = plane[axis];
    const value = metric === 'lut6' || metric === 'flipFlops' ? budget[metric] : undefined;
    return value ? [{ axis, value, label: `Budget ${formatCount(value)}` }] : [];
  });
}

interface Exploration {
  readonly plane: Plane;
  readonly log: { readonly x: boolean; readonly y: boolean };
  readonly points: readonly DesignPoint[];
  readonly colouring: Colouring;
  readonly budget: Budget;
  readonly chosen: DesignPoint;
  readonly pinned: DesignPoint | null;
  readonly finalists: readonly DesignPoint[];
  readonly overlay: Overlay;
}

export function useExploreScene(exploration: Exploration): Scene {
  const { plane, log, points, colouring, budget, chosen, pinned, finalists, overlay } = exploration;
  const looks = useMemo(() => {
    const small = points.length > CROWDED ? CROWDED_RADIUS : RADIUS;
    const onTop = ({ origin }: DesignPoint): number => Number(origin === 'synthesised');
    return points
      .toSorted((a, b) => onTop(a) - onTop(b))
      .map((point) => ({
        point,
        within: markOf(plane, point, styleOf(point, colouring, small)),
        over: markOf(plane, point, OVER_BUDGET),
      }));
  }, [plane, points, colouring]);
  const frontWhere = useMemo(() => frontFinder(plane, points), [plane, points]);

  const cloud = useMemo(
    () => ({
      marks: looks.map(({ point, within, over }) => (fits(point, budget) ? within : over)),
      front: frontWhere((point) => fits(point, budget)),
    }),
    [looks, frontWhere, budget],
  );

  const charted = useMemo(() => new Set(points.map(({ key }) => key)), [points]);
  const singled = [chosen, ...(pinned ? [pinned] : []), ...finalists];
  const uncharted = new Map(
    singled.filter(({ key }) => !charted.has(key)).map((point) => [point.key, point]),
  );
  const extra = [...uncharted.values()].map((point) =>
    markOf(plane, point, styleOf(point, colouring)),
  );
  const fastest = finalists.slice(0, 1).map((point) => ({
    ...positionIn(plane, point),
    key: 'fastest',
    label: 'Fastest',
    colour: INK,
    ring: true,
  }));

  return {
    x: metricAxis(plane.x, log.x),
    y: metricAxis(plane.y, log.y),
    marks: cloud.marks.concat(extra, overlay.marks),
    lines: [frontLine(plane, cloud.front), ...overlay.lines],
    callouts: [...ringsAround(plane, chosen, pinned), ...fastest, ...overlay.callouts],
    rules: rulesOf(plane, budget),
    legend: [
      ...colouring.legend,
      ...ORIGIN_LEGEND,
      FRONT_LEGEND,
      ...(isLimited(budget) ? [{ label: 'Outside the budget', mark: OVER_BUDGET }] : []),
      ...overlay.legend,
    ],
  };
}
