/** One chart of a study. */
import type { Figures, Parameters, StudyChart } from '#design';
import {
  describeQuantity,
  headingOf,
  inOurUnits,
  originOf,
  measure,
  positionOf,
  titleOf,
  type DesignPoint,
  type Metric,
  type StudyLine,
} from '#space';
import {
  ACCENT,
  markStyle,
  originLegend,
  PLAIN_SERIES,
  pointStyle,
  seriesAt,
} from '../chart/marks';
import type { Axis, Callout, LegendEntry, Line, Mark, Position, Scene } from '../chart/scene';
import { explorerLink, openDesign } from '../data/designs';
import { bestKnown, type Measured } from '../data/measured';
import { describeDesign, formatFigure, parameterWords, valueLabel } from '../data/wording';
import { drawPublished, type Swept } from './paper-scene';

export interface EstimatedLine extends StudyLine {
  readonly points: readonly DesignPoint[];
}

const MOST_LABELLED_VALUES = 8;

function sweptQuantity(lines: readonly EstimatedLine[]): Metric {
  const { swept } = lines[0];
  if (swept.kind === 'curve') return { label: 'Field size', unit: 'bits' };
  const label = [...new Set(lines.map((line) => line.swept.label))].join(' or ');
  return { label, unit: (swept.kind === 'integer' && swept.unit) || '' };
}

function sweptAxis(lines: readonly EstimatedLine[]): Axis {
  const { swept } = lines[0];
  const title = titleOf(sweptQuantity(lines));
  if (swept.kind === 'curve') return { title };
  const ticks = new Map(
    lines.flatMap(({ swept: spec, points }) =>
      points.map(({ parameters: { [spec.name]: value } }) => [
        positionOf(spec, value),
        spec.kind === 'choice' ? String(value) : valueLabel(spec, value),
      ]),
    ),
  );
  if (swept.kind === 'integer' && ticks.size > MOST_LABELLED_VALUES) return { title };
  return { title, tight: true, ticks: [...ticks].map(([value, label]) => ({ value, label })) };
}

export function sweptOf(lines: readonly EstimatedLine[]): Swept {
  return { name: lines[0].swept.name, metric: sweptQuantity(lines), axis: sweptAxis(lines) };
}

/** Estimates make the line. Where a tool has seen a design, its figure is a further mark. */
export function studyChart(
  chart: StudyChart,
  studied: readonly EstimatedLine[],
  measured: Measured,
  chosenKey?: string,
): { title: string; scene: Scene } {
  const designs = studied.flatMap(({ points }) => points);
  const [across, up] = [
    chart.x && describeQuantity(chart.x, designs),
    describeQuantity(chart.y, designs),
  ];
  const scheduled = up.scheduled && (!across || across.scheduled);
  const clocked = Boolean(up.clocked || (across && across.clocked));
  const x = {
    ...(across ? { title: titleOf(across) } : sweptAxis(studied)),
    log: chart.log === 'x' || chart.log === 'both',
  };
  const y = { title: titleOf(up), clocked, log: chart.log === 'y' || chart.log === 'both' };
  const [marks, lines, legend]: [Mark[], Line[], LegendEntry[]] = [[], [], []];
  const place = (
    { swept }: StudyLine,
    figures: Figures,
    first: Figures,
    parameters: Parameters,
  ): Position => ({
    x: chart.x
      ? measure(chart.x, figures, first, parameters)
      : positionOf(swept, parameters[swept.name]),
    y: measure(chart.y, figures, first, parameters),
  });
  const callouts: Callout[] = [];

  studied.forEach((line, index) => {
    const { label, points } = line;
    const series = seriesAt(index);
    const add = (point: DesignPoint, first: DesignPoint): Position => {
      const position = place(line, point.figures, first.figures, point.parameters);
      marks.push({
        ...position,
        key: `${index} ${point.key} ${originOf(point, clocked)}`,
        style: pointStyle(series, point, clocked),
        source: point,
        cells: {
          Line: label,
          Parameters: parameterWords(point),
          Origin: scheduled ? 'schedule' : originOf(point, clocked),
        },
        describe: () =>
          describeDesign(point, [
            `${x.title}: ${formatFigure(position.x)}; ${y.title}: ${formatFigure(position.y)}`,
          ]),
        link: () => explorerLink(point),
        open: () => openDesign(point),
      });
      if (point.key === chosenKey && callouts.length === 0) {
        callouts.push({ ...position, key: 'Chosen', label: 'Chosen', colour: ACCENT, ring: true });
      }
      return position;
    };
    lines.push({
      key: label,
      colour: series.colour,
      points: points.map((point) => add(point, points[0])),
    });
    for (const point of scheduled ? [] : points) {
      const known = bestKnown(measured, point);
      if (originOf(known, clocked) !== point.origin) add(known, bestKnown(measured, points[0]));
    }
    legend.push({ label, mark: markStyle(series, false), line: series });
  });

  const published = drawPublished(chart.published ?? [], { x, y }, (point, first) =>
    place(studied[0], inOurUnits(point.figures), inOurUnits(first.figures), point.parameters),
  );
  const origins = scheduled
    ? [{ label: 'From the schedule', mark: markStyle(PLAIN_SERIES, false) }]
    : originLegend(marks);
  return {
    title: headingOf(up, across ?? sweptQuantity(studied)),
    scene: {
      ...{ x, y, callouts },
      marks: [...marks, ...published.marks],
      lines: [...lines, ...published.lines],
      legend: [...legend, ...published.legend, ...origins],
    },
  };
}
