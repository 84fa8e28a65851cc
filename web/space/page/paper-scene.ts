/** A paper's own designs as lines: beside ours in a study, or alone in the paper's units. */
import type { PaperChart, PublishedLine } from '#design';
import { describeFigure, headingOf, titleOf, type Metric } from '#space';
import { markStyle, publishedSeries, seriesAt } from '../chart/marks';
import type { Axis, LegendEntry, Line, Mark, Position, Scene } from '../chart/scene';
import { formatFigure } from '../data/wording';
import { shortAuthors } from './published-words';

type PublishedPoint = PublishedLine['points'][number];

const MOST_LARGE_MARKS = 12;

/** @param place is also given the first point of the same line, for ratios. */
export function drawPublished(
  published: readonly PublishedLine[],
  axes: Pick<Scene, 'x' | 'y'>,
  place: (point: PublishedPoint, first: PublishedPoint) => Position,
): { marks: Mark[]; lines: Line[]; legend: LegendEntry[] } {
  const drawn = published.map(({ label, paper, points }, index) => {
    const { colour } = seriesAt(index);
    const style = markStyle(
      publishedSeries(colour),
      true,
      points.length > MOST_LARGE_MARKS ? 3 : 4,
    );
    const name = `${shortAuthors(paper)}: ${label}`;
    const marks = points.map((point, order): Mark => {
      const { x, y } = place(point, points[0]);
      const design = Object.entries(point.parameters)
        .map((entry) => entry.join(' '))
        .join(', ');
      const figures = `${axes.x.title}: ${formatFigure(x)}; ${axes.y.title}: ${formatFigure(y)}`;
      return {
        ...{ key: `${name} ${order}`, x, y, style, source: paper },
        cells: { Line: name, Parameters: design, Origin: 'published' },
        describe: () => ({ title: `${name} (published)`, lines: [design, figures] }),
      };
    });
    const line = { key: name, colour, dashed: true, points: marks };
    return { marks, line, entry: { label: name, mark: style, line } };
  });
  return {
    marks: drawn.flatMap(({ marks }) => marks),
    lines: drawn.map(({ line }) => line),
    legend: drawn.map(({ entry }) => entry),
  };
}

/** The horizontal axis of a chart that names no figure for it. */
export interface Swept {
  readonly name: string;
  readonly metric: Metric;
  readonly axis: Axis;
}

export function paperChart(chart: PaperChart, swept?: Swept): { title: string; scene: Scene } {
  const across = chart.x ? describeFigure(chart.x) : swept!.metric;
  const up = describeFigure(chart.y);
  const axes = { x: chart.x ? { title: titleOf(across) } : swept!.axis, y: { title: titleOf(up) } };
  const drawn = drawPublished(chart.lines, axes, ({ parameters, figures }) => ({
    x: Number(chart.x ? figures[chart.x] : parameters[swept!.name]),
    y: Number(figures[chart.y]),
  }));
  return {
    title: `${chart.subject ?? 'The paper'}: ${headingOf(up, across)}`,
    scene: { ...axes, ...drawn },
  };
}
