/** Tables as files: CSV with every column, and LaTeX with those that fit on a page. */
import { connect } from '#engine';
import { metricAmong, originOf, titleOf, type Cell, type DesignPoint, type Table } from '#space';
import { toCsv } from '#space/csv';
import { toLatex, type LatexOptions } from '#space/latex';
import { download } from '#ui';
import type { Mark, Scene } from '../chart/scene';
import { cellOn, tableOf } from '../chart/scene-table';
import { slugOf } from '../chart/titles';
import { parameterWords } from '../data/wording';
import {
  captionOf,
  citationOf,
  commandFor,
  hasClock,
  isOurs,
  sourceOfMark,
  type Source,
} from './provenance';

export { captionOf, citationOf };

export type TableFormat = 'CSV' | 'LaTeX';

export function saveTable(format: TableFormat, table: Table, options: LatexOptions): void {
  const name = slugOf(options.title);
  if (format === 'CSV') download(`${name}.csv`, new Blob([toCsv(table)], { type: 'text/csv' }));
  else download(`${name}.tex`, new Blob([toLatex(table, options)], { type: 'application/x-tex' }));
}

export async function commandsFor(points: readonly DesignPoint[]): Promise<string[]> {
  const launch = await (await connect()).launch();
  return points.map((point) => commandFor(point, launch));
}

/** Adds each row's `command` or `citation`. */
export async function withSources(
  { columns, rows }: Table,
  sources: readonly (Source | undefined)[],
): Promise<Table> {
  const launch = await (await connect()).launch();
  const added = Object.entries({
    command: sources.map((source) =>
      source && isOurs(source) ? commandFor(source, launch) : null,
    ),
    citation: sources.map((source) => (source && !isOurs(source) ? citationOf(source) : null)),
  }).filter(([, cells]) => cells.some(Boolean));
  return {
    columns: [...columns, ...added.map(([name]) => name)],
    rows: rows.map((row, index) => [...row, ...added.map(([, cells]) => cells[index])]),
  };
}

/** What a paper's table has, whatever the axes. */
const HEADLINES = ['lut6', 'flipFlops', 'totalCycles', 'timeUs'] as const;

function printedTable(scene: Scene): Table {
  const { marks, x, y } = scene;
  const designs = marks.flatMap(({ design }) => design ?? []);
  const figures =
    designs.length > 0
      ? HEADLINES.filter((id) => ![x.title, y.title].includes(titleOf(metricAmong(id, designs))))
      : [];
  const identityOf = ({ design, cells = {} }: Mark): Cell[] => {
    if (design)
      return [`${design.core.id}: ${parameterWords(design, false)}`, originOf(design, true)];
    const { origin, Origin = origin, ...others } = cells;
    return [Object.values(others).filter(Boolean).join(', '), Origin];
  };
  return {
    columns: [
      'Design',
      'Origin',
      x.title,
      y.title,
      ...figures.map((id) => titleOf(metricAmong(id, designs))),
    ],
    rows: marks.map((mark) => [
      ...identityOf(mark),
      cellOn(x, mark.x),
      cellOn(y, mark.y),
      ...figures
        .map((id) => mark.design?.figures[id] ?? NaN)
        .map((value) => (Number.isNaN(value) ? null : value)),
    ]),
  };
}

export async function saveSceneTable(
  format: TableFormat,
  title: string,
  scene: Scene,
): Promise<void> {
  const sources = scene.marks.map(sourceOfMark);
  const table = await withSources(format === 'CSV' ? tableOf(scene) : printedTable(scene), sources);
  const clocked = hasClock(scene) || scene.marks.some(({ design }) => design);
  const caption = captionOf(
    sources.filter((source) => source !== undefined),
    clocked,
  );
  saveTable(format, table, { title, caption });
}
