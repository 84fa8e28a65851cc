import type { ReactNode } from 'react';
import type { CycleShares } from '#cores/ffcp';
import type { UnitKind } from '#design';
import { Picture } from '#draw';
import { useFrame } from '#engine';
import type { ViewProps } from '#state';
import { formatCount, OriginBadge } from '#ui';
import styles from './CyclesPanel.module.css';
import { cycleGroups, type Row } from './rows';

const SHARES: readonly { id: keyof CycleShares; label: string; unit: UnitKind }[] = [
  { id: 'arithmetic', label: 'Arithmetic', unit: 'multiplier' },
  { id: 'bus', label: 'Bus', unit: 'bus' },
  { id: 'host', label: 'Host', unit: 'control' },
];

function Bar({ shares, total, scale }: Row): ReactNode {
  const width = (cycles: number): string => `${(100 * cycles) / scale}%`;
  return (
    <div className={styles.bar} aria-hidden>
      {shares ? (
        SHARES.map(({ id, unit }) => (
          <span key={id} data-unit={unit} style={{ width: width(shares[id]) }} />
        ))
      ) : (
        <span className={styles.undivided} style={{ width: width(total) }} />
      )}
    </div>
  );
}

function CycleRow({ row }: { row: Row }): ReactNode {
  return (
    <tr>
      <th scope="row">
        {row.label} <OriginBadge origin={row.origin} />
        <div className={styles.narrow}>
          <Bar {...row} />
        </div>
      </th>
      <td className={styles.wide}>
        <Bar {...row} />
      </td>
      {SHARES.map(({ id }) => (
        <td key={id}>{row.shares ? formatCount(row.shares[id]) : '–'}</td>
      ))}
      <td className={styles.total}>{formatCount(row.total)}</td>
    </tr>
  );
}

export default function CyclesPanel({ configuration, sources, run, frame }: ViewProps): ReactNode {
  const groups = cycleGroups(configuration, sources, frame, useFrame(run, run.totalCycles));
  return (
    <Picture
      title="Where the cycles of k·P go"
      caption="Each system has its own scale. Estimated cycles are counted from the host’s program."
    >
      {() => (
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Cycles of k·P</th>
              <td className={styles.wide} />
              {SHARES.map(({ id, label, unit }) => (
                <th key={id} scope="col">
                  <span className={styles.key} data-unit={unit} />
                  {label}
                </th>
              ))}
              <th scope="col">Total</th>
            </tr>
          </thead>
          {groups.map(({ title, rows, note }) => (
            <tbody key={title} aria-label={title}>
              <tr>
                <th scope="rowgroup" colSpan={6} className={styles.group}>
                  {title}
                </th>
              </tr>
              {rows.map((row) => (
                <CycleRow key={row.label} row={row} />
              ))}
              {note && (
                <tr>
                  <td colSpan={6} className={styles.note}>
                    {note}
                  </td>
                </tr>
              )}
            </tbody>
          ))}
        </table>
      )}
    </Picture>
  );
}
