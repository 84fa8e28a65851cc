/** The big chart. The scene is rebuilt on every step of a drag, so the per-design work is kept. */
import { useMemo } from 'react';
import {
  chargedLuts,
  fits,
  isLimited,
  isRouted,
  LIMITED_FIGURES,
  type Budget,
  type DesignPoint,
} from '#space';
import {
  INK,
  markStyle,
  MUTED,
  originLegend,
  PLAIN_SERIES,
  pointStyle,
  RADIUS,
} from '../chart/marks';
import type { Callout, MarkStyle, Rule, Scene } from '../chart/scene';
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
} from '../data/designs';
import { formatFigure } from '../data/wording';
import type { Colouring } from './colouring';
import type { NamedDesign } from './presets';
import type { Overlay } from './published-marks';
import { goalOf } from './use-finalists';

const CROWDED = 400;
const CROWDED_RADIUS = 2.5;
const FAINT = { ...PLAIN_SERIES, colour: 'var(--border-strong)' };

function styleOf(
  plane: Plane,
  point: DesignPoint,
  colouring: Colouring,
  estimateRadius = RADIUS,
): MarkStyle {
  const radius = point.origin === 'synthesised' ? RADIUS : estimateRadius;
  return pointStyle(colouring.seriesOf(point), point, isClocked(plane), radius);
}

function rulesOf(plane: Plane, budget: Budget, chosen: DesignPoint): Rule[] {
  // The axis counts all blocks as LUTs, and the limit only those that the budget does not allow.
  const isOtherArea = chargedLuts(chosen, budget) < chosen.figures.lut6;
  return (['x', 'y'] as const).flatMap((axis) => {
    const metric = LIMITED_FIGURES.find((figure) => figure === plane[axis]);
    const value = metric && !(metric === 'lut6' && isOtherArea) && budget[metric];
    return value ? [{ axis, value, label: `Budget ${formatFigure(value, 4)}` }] : [];
  });
}

interface Exploration {
  readonly plane: Plane;
  readonly log: { readonly x: boolean; readonly y: boolean };
  readonly points: readonly DesignPoint[];
  /** The points of each design of a person's own. */
  readonly sweeps: readonly (readonly DesignPoint[])[];
  /** Draws every one of the points, and not only their front. */
  readonly cloud: boolean;
  readonly colouring: Colouring;
  readonly budget: Budget;
  readonly chosen: DesignPoint;
  readonly pinned: DesignPoint | null;
  readonly presets: readonly NamedDesign[];
  readonly finalists: readonly DesignPoint[];
  readonly overlay: Overlay;
}

export function useExploreScene(exploration: Exploration): Scene {
  const { plane, log, points, cloud, colouring, budget } = exploration;
  const { sweeps, chosen, pinned, presets, finalists, overlay } = exploration;
  const crowded = cloud && points.length > CROWDED;
  const overBudget = markStyle(FAINT, true, crowded ? 0.7 : 2);
  const looks = useMemo(() => {
    const onTop = (point: DesignPoint): number =>
      Number(point.origin === 'synthesised' || isRouted(point));
    return points
      .toSorted((a, b) => onTop(a) - onTop(b))
      .map((point) => ({
        point,
        within: designMark(
          plane,
          point,
          styleOf(plane, point, colouring, crowded ? CROWDED_RADIUS : RADIUS),
        ),
        over: designMark(plane, point, overBudget),
      }));
  }, [plane, points, colouring, crowded, overBudget]);
  const frontWhere = useMemo(() => frontFinder(plane, points), [plane, points]);

  const { front, marks, charted } = useMemo(() => {
    const front = frontWhere((point) => fits(point, budget));
    // The front without a budget stays, so that the axes hold still while a limit is dragged.
    const fronts = new Set([...front, ...(cloud ? [] : frontWhere())]);
    const drawn = cloud ? looks : looks.filter(({ point }) => fronts.has(point));
    const marks = drawn.map(({ point, within, over }) => (fits(point, budget) ? within : over));
    return { front, marks, charted: cloud ? undefined : new Set(marks.map(({ key }) => key)) };
  }, [looks, frontWhere, budget, cloud]);
  const inCloud = useMemo(() => new Set(points.map(({ key }) => key)), [points]);

  const ringed = [chosen, ...(pinned ? [pinned] : []), ...finalists.slice(0, 1)];
  const singled = [...ringed, ...finalists, ...presets.map(({ point }) => point), ...sweeps.flat()];
  const uncharted = new Map(
    singled.filter(({ key }) => !(charted ?? inCloud).has(key)).map((point) => [point.key, point]),
  );
  const extra = [...uncharted.values()].map((point) =>
    designMark(plane, point, fits(point, budget) ? styleOf(plane, point, colouring) : overBudget),
  );
  // A preset or the chosen design may lie off the grid, and beat some of its front.
  const best = frontFinder(plane, [...front, ...uncharted.values()])((point) =>
    fits(point, budget),
  );
  const callout = (point: DesignPoint, label: string, colour: string): Callout => ({
    ...positionIn(plane, point),
    ...{ key: label, label, colour },
  });
  const winner = finalists
    .slice(0, 1)
    .map((point) => ({ ...callout(point, goalOf(budget), INK), ring: true }));
  const names = presets
    .filter(({ point }) => !ringed.some(({ key }) => key === point.key))
    .map(({ point, label }) => callout(point, label, MUTED));

  const all = marks.concat(extra, overlay.marks);
  return {
    x: metricAxis(plane.x, log.x, points),
    y: metricAxis(plane.y, log.y, points),
    marks: all,
    lines: [
      frontLine(plane, best),
      ...sweeps.flatMap((sweep) =>
        sweepLine(plane, sweep, (point) => colouring.seriesOf(point).colour),
      ),
      ...overlay.lines,
    ],
    callouts: [...ringsAround(plane, chosen, pinned), ...winner, ...overlay.callouts, ...names],
    rules: rulesOf(plane, budget, chosen),
    legend: [
      ...colouring.legend,
      ...originLegend(all),
      FRONT_LEGEND,
      ...(isLimited(budget) ? [{ label: 'Outside the budget', mark: overBudget }] : []),
      ...overlay.legend,
    ],
  };
}
