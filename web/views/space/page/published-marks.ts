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
import { INK, markStyle, MUTED, publishedSeries } from '../chart/marks';
import type { Callout, LegendEntry, Line, Mark, MarkText } from '../chart/scene';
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
const AS_PRINTED = markStyle(publishedSeries(INK), true);
const LIKE_FOR_LIKE = markStyle(publishedSeries(INK), false, 5);

export interface Overlay {
  readonly marks: Mark[];
  readonly lines: Line[];
  readonly callouts: Callout[];
  readonly legend: LegendEntry[];
  /** Why a paper's printed figure and its like-for-like figure differ: one for each paper. */
  readonly notes: string[];
}

function describeResult(result: PublishedResult): MarkText {
  const { label, paper, where, device, printed, note } = result;
  const alike = likeForLikeWords(result);
  return {
    title: `${label} (published)`,
    lines: [
      `${shortAuthors(paper)}, ${where}; ${device}`,
      `As printed: ${figureWords(printed)}`,
      ...(note ? [note] : []),
      ...(alike ? [`Like for like: ${alike}`] : []),
    ],
  };
}

/** Each device is named beside its first mark. A dashed line leads to a like-for-like figure. */
export function overlayOf(plane: Plane, results: readonly CoreResult[]): Overlay {
  const overlay: Overlay = { marks: [], lines: [], callouts: [], legend: [], notes: [] };
  const hasArea = AREA_METRICS.includes(plane.x) || AREA_METRICS.includes(plane.y);
  const devices = new Map<string, Set<string>>();
  const notes = new Map<string, string>();

  results.forEach((each, index) => {
    const { paper, device, printed, note } = each.result;
    const [asPrinted, alike] = [printed, likeForLike(each.result)].map((figures) => {
      const [x, y] = [plane.x, plane.y].map((metric) => figures && publishedValue(figures, metric));
      return x && y ? { x, y } : undefined;
    });
    if (!asPrinted) return;
    const authors = shortAuthors(paper);
    const unit = hasArea && printed.area ? `, in ${printed.area.unit}` : '';
    const series = `${authors}, ${problemLabel(each)}${unit}`;
    const named = devices.get(series) ?? new Set();
    if (!named.has(device)) {
      overlay.callouts.push({
        ...asPrinted,
        key: `${series} ${device}`,
        label: device,
        colour: INK,
      });
    }
    devices.set(series, named.add(device));

    const describe = (): MarkText => describeResult(each.result);
    overlay.marks.push({ ...asPrinted, key: `printed ${index}`, style: AS_PRINTED, describe });
    if (!alike || (alike.x === asPrinted.x && alike.y === asPrinted.y)) return;
    const key = `alike ${index}`;
    overlay.marks.push({ ...alike, key, style: LIKE_FOR_LIKE, describe });
    overlay.lines.push({ key, points: [asPrinted, alike], colour: MUTED, dashed: true });
    if (note && !notes.has(authors)) notes.set(authors, `${authors}: ${note}`);
  });

  for (const [series, named] of devices) {
    overlay.legend.push({
      label: `Published: ${series} (${[...named].join(', ')})`,
      mark: AS_PRINTED,
    });
  }
  if (overlay.lines.length > 0)
    overlay.legend.push({ label: 'Like for like', mark: LIKE_FOR_LIKE });
  return { ...overlay, notes: [...notes.values()] };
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
