/** Designs as marks and as links. */
import {
  chosenParameters,
  type Core,
  type MetricId,
  type Parameters,
  type Settings,
} from '#design';
import { metricAmong, METRICS, paretoFinder, problemIn, titleOf, type DesignPoint } from '#space';
import { formatLink, LINK_VERSION, navigate } from '#state';
import { ACCENT, INK, MUTED } from '../chart/marks';
import type { Axis, Callout, LegendEntry, Line, Mark, MarkStyle, Position } from '../chart/scene';
import { describeDesign, formatFigure } from './wording';

export interface Plane {
  readonly x: MetricId;
  readonly y: MetricId;
}

export function metricAxis(id: MetricId, log: boolean, points: readonly DesignPoint[]): Axis {
  const metric = metricAmong(id, points);
  // A table's column lut6 has the LUTs alone.
  const column = metric === METRICS[id] ? id : 'area';
  return { title: titleOf(metric), column, log, clocked: metric.clocked };
}

export const isClocked = ({ x, y }: Plane): boolean =>
  Boolean(METRICS[x].clocked || METRICS[y].clocked);

export function positionIn(plane: Plane, { figures }: DesignPoint): Position {
  return { x: figures[plane.x], y: figures[plane.y] };
}

export const FRONT_LEGEND: LegendEntry = { label: 'Pareto front', line: { colour: MUTED } };

export function frontFinder(
  plane: Plane,
  points: readonly DesignPoint[],
): (counts?: (point: DesignPoint) => boolean) => DesignPoint[] {
  const costIn = (metric: MetricId) => {
    const sign = METRICS[metric].higherIsBetter ? -1 : 1;
    return ({ figures }: DesignPoint): number => sign * figures[metric];
  };
  return paretoFinder(points, costIn(plane.x), costIn(plane.y));
}

export function frontLine(plane: Plane, front: readonly DesignPoint[]): Line {
  const points = front.map((point) => positionIn(plane, point));
  return { key: 'front', points, colour: MUTED, stepped: true };
}

/** Joins the points of a design that has one listed parameter, in the order of its values. */
export function sweepLine(
  plane: Plane,
  points: readonly DesignPoint[],
  colourOf: (point: DesignPoint) => string,
): Line[] {
  const varied = Object.keys(points[0]?.parameters ?? {}).filter((name) =>
    points.some(({ parameters }) => parameters[name] !== points[0].parameters[name]),
  );
  if (varied.length !== 1) return [];
  const ordered = points.toSorted(
    (a, b) => Number(a.parameters[varied[0]]) - Number(b.parameters[varied[0]]),
  );
  return [
    {
      key: points[0].core.id,
      points: ordered.map((point) => positionIn(plane, point)),
      colour: colourOf(points[0]),
      dashed: true,
    },
  ];
}

/** Rings around the chosen design and the pinned one. */
export function ringsAround(
  plane: Plane,
  chosen: DesignPoint,
  pinned: DesignPoint | null,
): Callout[] {
  const ring = (label: string, colour: string, point: DesignPoint): Callout => ({
    ...positionIn(plane, point),
    key: label,
    label,
    colour,
    ring: true,
  });
  const others = pinned && pinned.key !== chosen.key ? [ring('Pinned', INK, pinned)] : [];
  return [ring('Chosen', ACCENT, chosen), ...others];
}

type Design = Pick<DesignPoint, 'core' | 'parameters' | 'op'>;

function explorerQuery({ parameters, op }: Design, inputs: Settings): Settings {
  return { v: LINK_VERSION, ...parameters, op, ...inputs };
}

export function explorerLink(point: Design, inputs: Settings = {}): string {
  return formatLink(point.core.id, explorerQuery(point, inputs));
}

export function openDesign(point: DesignPoint): void {
  navigate(point.core.id, explorerQuery(point, {}));
}

/** The usual description of a design already has these. */
const DESCRIBED = ['lut6', 'flipFlops', 'totalCycles', 'timeUs'];

export function designMark(plane: Plane, point: DesignPoint, style: MarkStyle): Mark {
  const otherFigures = (): string[] =>
    [...new Set([plane.x, plane.y])]
      .filter((metric) => !DESCRIBED.includes(metric))
      .map((metric) => `${titleOf(METRICS[metric])}: ${formatFigure(point.figures[metric])}`);
  return {
    key: point.key,
    x: point.figures[plane.x],
    y: point.figures[plane.y],
    style,
    design: point,
    describe: () => describeDesign(point, otherFigures()),
    link: () => explorerLink(point),
    open: () => openDesign(point),
  };
}

/** The free parameters that are not at their defaults: they carry over to another field. */
export function choicesOf(core: Core, parameters: Parameters): Parameters {
  const chosen = Object.entries(chosenParameters(core.parameters, parameters));
  const problem = problemIn(core, parameters);
  return Object.fromEntries(chosen.filter(([name]) => !(name in problem)));
}

export function prefixed(prefix: string, choices: Parameters): Record<string, string> {
  return Object.fromEntries(
    Object.entries(choices).map(([name, value]) => [`${prefix}.${name}`, String(value)]),
  );
}

/** The keys by which a link to the design space names its chosen design. */
export function spaceQuery({ core, parameters, op }: Design): Record<string, string> {
  const problem = Object.entries(problemIn(core, parameters));
  return {
    v: LINK_VERSION,
    design: core.id,
    ...Object.fromEntries(problem.map(([name, value]) => [name, String(value)])),
    op,
    ...prefixed(core.id, choicesOf(core, parameters)),
  };
}
