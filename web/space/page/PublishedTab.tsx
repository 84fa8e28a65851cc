/** Every published result, paper by paper: what compares with ours, and apart from it the rest. */
import { Download } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { resolveParameters } from '#design';
import { formatLink, useExportItems, type ExportItem } from '#state';
import { Menu, OriginBadge, RichText, Spacer } from '#ui';
import { ChartCard } from '../chart/ChartCard';
import { DataTable } from '../chart/DataTable';
import { explorerLink, spaceQuery } from '../data/designs';
import { tableItems } from '../saving';
import styles from './Page.module.css';
import { paperChart } from './paper-scene';
import { planeFor } from './published-marks';
import {
  comparableTable,
  hasComparableCycles,
  printedTable,
  shortTable,
  wholeTable,
} from './published-tables';
import { derivationWords, shortAuthors, type CoreResult } from './published-words';
import type { Space } from './space';

/** Our nearest design: beside the result where a chart can hold both, and otherwise alone. */
function nearestLink(each: CoreResult): string {
  const { core, result } = each;
  const design = {
    core,
    op: result.op,
    parameters: resolveParameters(core.parameters, result.settings),
  };
  const plane = planeFor([each]);
  return plane
    ? formatLink('space', { ...spaceQuery(design), published: 1, xAxis: plane.x, yAxis: plane.y })
    : explorerLink(design);
}

function filesOf(title: string, results: readonly CoreResult[]): ExportItem[] {
  return tableItems('Published results', async (format, { captionOf, saveTable, withSources }) => {
    const papers = results.map(({ result }) => result.paper);
    const table = await withSources((format === 'CSV' ? wholeTable : shortTable)(results), papers);
    saveTable(format, table, { title, caption: captionOf(papers, false) });
  });
}

function PaperResults({ space, title }: { space: Space; title: string }): ReactNode {
  const { literature, sources } = space;
  const { results, comparable, table, charts } = useMemo(() => {
    const results = resultsOf(literature).filter(({ result }) => result.paper.title === title);
    const comparable = results.filter(hasComparableCycles);
    const charts = [...literature.values()]
      .flatMap((each) => each.charts ?? [])
      .filter(({ lines }) => lines[0].paper.title === title)
      .map((chart) => paperChart(chart));
    return { results, comparable, table: comparableTable(comparable, sources), charts };
  }, [literature, sources, title]);
  const { paper } = results[0].result;
  const authors = shortAuthors(paper);
  const remarks = comparable.flatMap(({ result }) => [derivationWords(result), result.note]);
  return (
    <section className={`${styles.card} ${styles.paper}`} aria-label={title}>
      <h2>
        <RichText text={title.replace(/\^(\w+)/g, '^{$1}')} />
      </h2>
      <p className={styles.note}>
        {paper.year ? `${paper.authors}, ${paper.year}` : paper.authors}
      </p>
      <div className={styles.row}>
        <h3>Comparable with our designs</h3>
        <Spacer />
        <Menu
          icon={Download}
          iconOnly
          label="Save this paper’s results"
          items={filesOf(authors, results)}
        />
      </div>
      <DataTable
        label={`${authors}, comparable`}
        table={{ ...table, linkOf: (row) => nearestLink(comparable[row]) }}
      />
      <ul className={styles.note}>
        {[...new Set(remarks)].map((text) => text && <li key={text}>{text}</li>)}
      </ul>
      <details>
        <summary>All that the paper prints, for its own device and tools</summary>
        <DataTable label={`${authors}, as printed`} table={printedTable(results)} />
      </details>
      {charts.length > 0 && (
        <div className={styles.charts} data-count={charts.length}>
          {charts.map((chart) => (
            <ChartCard key={chart.title} {...chart} />
          ))}
        </div>
      )}
    </section>
  );
}

function resultsOf(literature: Space['literature']): CoreResult[] {
  return [...literature].flatMap(([core, { results }]) =>
    results.map((result) => ({ core, result })),
  );
}

export function PublishedTab({ space }: { space: Space }): ReactNode {
  const all = resultsOf(space.literature);
  const titles = [...new Set(all.map(({ result }) => result.paper.title))];
  const files = filesOf('Published', all);
  useExportItems(files);
  return (
    <div className={styles.stack}>
      <div className={styles.row}>
        <OriginBadge origin="published" />
        <p className={`${styles.note} ${styles.lead}`}>
          Cycles compare with ours, and so do LUTs of the same size, though other tools mapped them.
          Slices, ALMs, and the clocks and times of other devices do not. “Our cycles” are the mean
          from the schedule of our nearest design, which “Open” shows.
        </p>
        <Spacer />
        <Menu icon={Download} label="Save all" items={files} />
      </div>
      {titles.map((title) => (
        <PaperResults key={title} space={space} title={title} />
      ))}
    </div>
  );
}
