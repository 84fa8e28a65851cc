import type { ReactNode } from 'react';
import styles from './Chart.module.css';
import { MarkShape, Stroke } from './Plot';
import type { LegendEntry } from './scene';

/** Drawn around the origin. */
export function LegendSymbol({ entry }: { entry: LegendEntry }): ReactNode {
  return (
    <>
      {entry.line && <Stroke d="M-9,0H9" colour={entry.line.colour} dashed={entry.line.dashed} />}
      {entry.mark && <MarkShape style={entry.mark} />}
    </>
  );
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }): ReactNode {
  return (
    <ul className={styles.legend} aria-label="Legend">
      {entries.map((entry) => {
        const width = entry.line ? 18 : 12;
        return (
          <li key={entry.label}>
            <svg width={width} height={14} viewBox={`${-width / 2} -7 ${width} 14`} aria-hidden>
              <LegendSymbol entry={entry} />
            </svg>
            {entry.label}
          </li>
        );
      })}
    </ul>
  );
}
