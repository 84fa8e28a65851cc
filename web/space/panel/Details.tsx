import type { ReactNode } from 'react';
import styles from './Panel.module.css';

export type DetailRows = Readonly<Record<string, string | false | null | undefined>>;

/** Terms with their texts. One without a text is left out. */
export function Details({ rows }: { rows: DetailRows }): ReactNode {
  return (
    <dl className={styles.details}>
      {Object.entries(rows).map(
        ([term, text]) =>
          text && (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{text}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
