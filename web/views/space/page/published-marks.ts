/** Published results as marks and as table rows. */
import type { Core, Paper } from '../../../../wasm/cores/descriptor';
import { likeForLike, publishedValue } from '../../../../wasm/cores/space/overlay';
import type {
  MetricId,
  PublishedFigures,
  PublishedResult,
} from '../../../../wasm/cores/space/published';
import type { Table } from '../../../../wasm/cores/space/table';
import { formatCount } from '../../../ui';
import { INK, markStyle, MUTED, publishedSeries, seriesAt } from '../chart/marks';
import type { Callout, LegendEntry, Line, Mark } from '../chart/scene';
import type { Plane } from '../data/designs';
import { formatFigure, problemWords } from '../data/wording';

export interface CoreResult {
  readonly core: Core;
  readonly result: PublishedResult;
}

export function shortAuthors({ authors }: Paper): string {
  const names = authors.replace(/ et al\.?/, ', ').split(/, | and /);
  const surnames = names.map((name) => name.split(' ').at(-1));
  return names.length > 2 || surnames.includes('')
    ? `${surnames[0]} et al.`
    : surnames.join(' and ');
}

function problemLabel({ core, result }: CoreResult): string {
  return problemWords({ core, parameters: result.settings });
}

export function figureWords(figures: PublishedFigures): string {
  const { area, flipFlops, cycles, clockMhz, timeUs, throughput } = figures;
  return [
    area && `${formatCount(area.value)} ${area.unit}`,
    flipFlops && `${formatCount(flipFlops)} flip-flops`,
    cycles && `${formatCount(cycles)} cycles`,
    clockMhz && `${formatFigure(clockMhz, 5)} MHz`,
    timeUs && `${formatFigure(timeUs, 5)} µs`,
    throughput && `${formatCount(throughput)} operations/s`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function likeForLikeWords({ likeForLike: figures }: PublishedResult): string | null {
  return figures ? `${figureWords(figures)} (${figures.basis})` : null;
}

const AREA_METRICS: readonly MetricId[] = ['lut6', 'lut4', 'areaTime', 'areaCycles'];
const MARK_RADIUS = 5;

export interface Overlay {
  readonly marks: readonly Mark[];
  readonly lines: readonly Line[];
  readonly callouts: readonly Callout[];
  readonly legend: readonly LegendEntry[];
  /** The results that have a place on these axes. */
  readonly shown: readonly CoreResult[];
}

/** One series for each paper, device and unit of area. A dashed line leads to a like-for-like figure. */
export function overlayOf(plane: Plane, results: readonly CoreResult[]): Overlay {
  const [marks, lines, callouts, shown]: [Mark[], Line[], Callout[], CoreResult[]] = [
    [],
    [],
    [],
    [],
  ];
  const colours = new Map<string, string>();
  const hasArea = AREA_METRICS.includes(plane.x) || AREA_METRICS.includes(plane.y);

  results.forEach((each, index) => {
    const { label, paper, where, device, printed, note } = each.result;
    const [asPrinted, alike] = [printed, likeForLike(each.result)].map((figures) => {
      const [x, y] = [plane.x, plane.y].map((metric) => figures && publishedValue(figures, metric));
      return x && y ? { x, y } : undefined;
    });
    if (!asPrinted) return;
    shown.push(each);
    const unit = hasArea && printed.area ? `, area in ${printed.area.unit}` : '';
    const name = `${shortAuthors(paper)}, ${problemLabel(each)}, ${device}${unit}`;
    const colour =
      colours.get(name) ?? (colours.size === 0 ? INK : seriesAt(8 - (colours.size % 8)).colour);
    if (!colours.has(name)) callouts.push({ ...asPrinted, key: name, label: device, colour });
    colours.set(name, colour);

    const alikeWords = likeForLikeWords(each.result);
    const describe: Mark['describe'] = () => ({
      title: `${label} (published)`,
      lines: [
        `${shortAuthors(paper)}, ${where}; ${device}`,
        `As printed: ${figureWords(printed)}`,
        ...(note ? [note] : []),
        ...(alikeWords ? [`Like for like: ${alikeWords}`] : []),
      ],
    });
    const style = (filled: boolean) => markStyle(publishedSeries(colour), filled, MARK_RADIUS);
    marks.push({ ...asPrinted, key: `printed ${index}`, style: style(true), describe });
    if (!alike || (alike.x === asPrinted.x && alike.y === asPrinted.y)) return;
    marks.push({ ...alike, key: `alike ${index}`, style: style(false), describe });
    lines.push({ key: `alike ${index}`, points: [asPrinted, alike], colour, dashed: true });
  });

  const legend = [...colours].map(([name, colour]): LegendEntry => ({
    label: `Published: ${name}`,
    mark: markStyle(publishedSeries(colour), true),
  }));
  if (lines.length > 0) {
    legend.push({ label: 'Like for like', mark: markStyle(publishedSeries(MUTED), false) });
  }
  return { marks, lines, callouts, legend, shown };
}

export function publishedTable(results: readonly CoreResult[]): Table {
  return {
    columns: [
      'Paper',
      'Place',
      'Result',
      'Field',
      'Operation',
      'Device',
      'Area',
      'Unit',
      'Flip-flops',
      'Cycles',
      'MHz',
      'µs',
      'Operations/s',
      'Like for like',
      'Note',
    ],
    rows: results.map((each) => {
      const { paper, where, label, op, device, printed, note } = each.result;
      const { area, flipFlops, cycles, clockMhz, timeUs, throughput } = printed;
      return [
        shortAuthors(paper),
        where,
        label,
        problemLabel(each),
        op,
        device,
        ...[area?.value, area?.unit, flipFlops, cycles, clockMhz, timeUs, throughput].map(
          (cell) => cell ?? null,
        ),
        likeForLikeWords(each.result),
        note ?? null,
      ];
    }),
  };
}
