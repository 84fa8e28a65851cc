/** The figures behind a chart: sortable, and a page at a time. */
import { useMemo, useState, type ReactNode } from 'react';
import type { Cell, Table } from '#space';
import { Button, formatCount } from '#ui';
import { formatFigure } from '../data/wording';
import styles from './Table.module.css';
import { useStateOf } from './titles';

export interface ChartTable extends Table {
  /** The link that opens a row's design. */
  linkOf?(row: number): string | undefined;
}

const PAGE = 100;

function compareCells(a: Cell, b: Cell): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return String(a).localeCompare(String(b), 'en', { numeric: true });
}

export function DataTable({ label, table }: { label: string; table: ChartTable }): ReactNode {
  // The column, counted from 1, and negative for a descending order.
  const [sortText, setSort] = useStateOf(label, 'sort');
  const [sorted, sortSign] = [Math.abs(Number(sortText)) - 1, Math.sign(Number(sortText))];
  const [shown, setShown] = useState(PAGE);
  const { columns, rows, linkOf } = table;
  const order = useMemo(() => {
    const indices = rows.map((_, index) => index);
    if (!sortSign) return indices;
    const cell = (index: number): Cell => rows[index][sorted] ?? null;
    return indices.sort((a, b) => sortSign * compareCells(cell(a), cell(b)));
  }, [rows, sorted, sortSign]);
  const numeric = columns.map((_, column) => rows.some((row) => typeof row[column] === 'number'));

  return (
    <div className={styles.scroller} role="region" aria-label={`${label}, as a table`} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            {linkOf && <th scope="col">Design</th>}
            {columns.map((name, column) => {
              const sign = sorted === column ? sortSign : 0;
              return (
                <th
                  key={column}
                  scope="col"
                  data-numeric={numeric[column]}
                  aria-sort={sign === 0 ? undefined : sign > 0 ? 'ascending' : 'descending'}
                >
                  <button
                    type="button"
                    onClick={() => setSort(String((-sign || 1) * (column + 1)))}
                  >
                    {name}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {order.slice(0, shown).map((index) => {
            const link = linkOf?.(index);
            return (
              <tr key={index}>
                {linkOf && <td>{link && <a href={link}>Open</a>}</td>}
                {rows[index].map((cell, column) => (
                  <td
                    key={column}
                    data-numeric={numeric[column]}
                    data-prose={String(cell).length > 40}
                  >
                    {typeof cell === 'number' ? formatFigure(cell, 5) : cell}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + PAGE)}>
          Show more ({formatCount(rows.length - shown)} left)
        </Button>
      )}
    </div>
  );
}
