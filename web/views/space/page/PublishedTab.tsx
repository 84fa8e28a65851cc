/** Every published result, paper by paper. */
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toCsv } from '../../../../wasm/cores/space/csv';
import { tryParameters } from '../../../../wasm/cores/parameters';
import { formatLink } from '../../../state/link';
import { Button, download, OriginBadge, RichText, Spacer } from '../../../ui';
import { DataTable } from '../chart/DataTable';
import { spaceQuery } from '../data/designs';
import styles from './Page.module.css';
import { publishedTable, type CoreResult } from './published-marks';
import type { Space } from './space';

/** The big chart, with our nearest design chosen and the overlay on. */
function amongOurs({ core, result }: CoreResult): string | undefined {
  const parameters = tryParameters(core.parameters, result.settings);
  if (!parameters) return undefined;
  return formatLink('space', { ...spaceQuery({ core, parameters, op: result.op }), published: 1 });
}

/** A paper's rows, without the columns that it leaves empty. */
function PaperResults({ results }: { results: readonly CoreResult[] }): ReactNode {
  const { authors, title, year } = results[0].result.paper;
  const { columns, rows } = publishedTable(results);
  const used = columns.map(
    (name, column) => name !== 'Paper' && rows.some((row) => row[column] !== null),
  );
  const keep = <T,>(cells: readonly T[]): T[] => cells.filter((_, column) => used[column]);
  const linkOf = (row: number): string | undefined => amongOurs(results[row]);
  return (
    <section className={`${styles.card} ${styles.paper}`} aria-label={title}>
      <h2>
        <RichText text={title.replace(/\^(\w+)/g, '^{$1}')} />
      </h2>
      <p className={styles.note}>{year ? `${authors}, ${year}` : authors}</p>
      <DataTable label={title} table={{ columns: keep(columns), rows: rows.map(keep), linkOf }} />
    </section>
  );
}

export function PublishedTab({ space }: { space: Space }): ReactNode {
  const all = [...space.literature].flatMap(([core, { results }]) =>
    results.map((result) => ({ core, result })),
  );
  const titles = [...new Set(all.map(({ result }) => result.paper.title))];
  const save = (): void =>
    download('published.csv', new Blob([toCsv(publishedTable(all))], { type: 'text/csv' }));
  return (
    <div className={styles.stack}>
      <div className={styles.row}>
        <OriginBadge origin="published" />
        <p className={styles.note}>
          As printed, for each paper’s own device and tools. “Open” shows a result among our
          designs.
        </p>
        <Spacer />
        <Button icon={Download} onClick={save}>
          Save as CSV
        </Button>
      </div>
      {titles.map((title) => (
        <PaperResults
          key={title}
          results={all.filter(({ result }) => result.paper.title === title)}
        />
      ))}
    </div>
  );
}
