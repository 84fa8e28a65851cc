/** One chart of a study, and its table. */
import type { DesignPoint } from '../../../../wasm/cores/space/points';
import { headingOf, titleOf, type Metric } from '../../../../wasm/cores/space/metrics';
import type { StudyChart } from '../../../../wasm/cores/space/published';
import {
  describeQuantity,
  measure,
  positionOf,
  type StudyLine,
} from '../../../../wasm/cores/space/study';
import type { ChartTable } from '../chart/DataTable';
import {
  ACCENT,
  markStyle,
  ORIGIN_LEGEND,
  PLAIN_SERIES,
  publishedSeries,
  seriesAt,
} from '../chart/marks';
import type { Axis, LegendEntry, Line, Mark, Position, Scene } from '../chart/scene';
import { explorerLink, openDesign } from '../data/designs';
import { bestKnown, type Syntheses } from '../data/syntheses';
import { describeDesign, formatFigure, valueLabel } from '../data/wording';
import { shortAuthors } from './published-marks';

export interface EstimatedLine extends StudyLine {
  readonly points: readonly DesignPoint[];
}

interface Row extends Position {
  readonly line: string;
  readonly origin: string;
  readonly point?: DesignPoint;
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

/** Estimates make the line. Where Yosys has seen a design, its figure is a further, filled mark. */
export function studyChart(
  chart: StudyChart,
  studied: readonly EstimatedLine[],
  syntheses: Syntheses,
  chosenKey?: string,
): { title: string; scene: Scene; table: ChartTable } {
  const [across, up] = [chart.x && describeQuantity(chart.x), describeQuantity(chart.y)];
  const scheduled = up.scheduled && (!across || across.scheduled);
  const x = {
    ...(across ? { title: titleOf(across) } : sweptAxis(studied)),
    log: chart.log === 'x' || chart.log === 'both',
  };
  const y = { title: titleOf(up), log: chart.log === 'y' || chart.log === 'both' };
  const [marks, lines, legend, rows]: [Mark[], Line[], LegendEntry[], Row[]] = [[], [], [], []];

  studied.forEach(({ label, swept, points }, index) => {
    const series = seriesAt(index);
    const add = (point: DesignPoint, first: DesignPoint): Row => {
      const row = {
        line: label,
        origin: scheduled ? 'schedule' : point.origin,
        point,
        x: chart.x
          ? measure(chart.x, point.figures, first.figures, point.parameters)
          : positionOf(swept, point.parameters[swept.name]),
        y: measure(chart.y, point.figures, first.figures, point.parameters),
      };
      rows.push(row);
      marks.push({
        key: `${index} ${point.key} ${point.origin}`,
        x: row.x,
        y: row.y,
        style: markStyle(series, point.origin === 'synthesised'),
        describe: () =>
          describeDesign(point, [
            `${x.title}: ${formatFigure(row.x)}; ${y.title}: ${formatFigure(row.y)}`,
          ]),
        open: () => openDesign(point),
      });
      return row;
    };
    lines.push({
      key: label,
      colour: series.colour,
      points: points.map((point) => add(point, points[0])),
    });
    for (const point of scheduled ? [] : points) {
      const known = bestKnown(syntheses, point);
      if (known !== point) add(known, bestKnown(syntheses, points[0]));
    }
    legend.push({ label, mark: markStyle(series, false), line: series });
  });

  chart.published?.forEach(({ label, paper, points }, index) => {
    const { colour } = seriesAt(index);
    const style = markStyle(publishedSeries(colour), true, points.length > 12 ? 2.5 : 4);
    const name = `Published: ${shortAuthors(paper)}, ${label}`;
    const positions = points.map(([px, py]) => ({ x: px, y: py }));
    positions.forEach((position, place) => {
      const figures = `${x.title}: ${formatFigure(position.x)}; value ${formatFigure(position.y)}`;
      rows.push({ ...position, line: label, origin: 'published' });
      marks.push({
        ...position,
        key: `${name} ${place}`,
        style,
        describe: () => ({ title: name, lines: [figures] }),
      });
    });
    lines.push({ key: name, colour, dashed: true, points: positions });
    legend.push({ label: name, mark: style, line: { colour, dashed: true } });
  });

  const origins = scheduled
    ? [{ label: 'From the schedule', mark: markStyle(PLAIN_SERIES, false) }]
    : ORIGIN_LEGEND;
  const chosen = rows.find(({ point }) => chosenKey && point?.key === chosenKey);
  const callouts = chosen && [
    {
      x: chosen.x,
      y: chosen.y,
      key: 'Chosen',
      label: 'Chosen',
      colour: ACCENT,
      ring: true,
    },
  ];
  const finite = (value: number): number | null =>
    Number.isFinite(value) ? Number(value.toPrecision(8)) : null;
  return {
    title: headingOf(up, across ?? sweptQuantity(studied)),
    scene: { x, y, marks, lines, callouts, legend: [...legend, ...origins] },
    table: {
      columns: ['Line', 'Origin', x.title, y.title],
      rows: rows.map((row) => [
        row.line,
        row.origin,
        (row.point &&
          x.ticks?.find(({ value, label }) => value === row.x && label !== String(value))?.label) ||
          finite(row.x),
        finite(row.y),
      ]),
      linkOf: (index) => rows[index].point && explorerLink(rows[index].point),
    },
  };
}
