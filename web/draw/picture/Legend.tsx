import type { ReactNode } from 'react';
import styles from './Picture.module.css';

/** Each key is SVG for a box of 16 by 12 pixels. */
export function Legend({ keys }: { keys: Readonly<Record<string, ReactNode>> }): ReactNode {
  return (
    <span className={styles.legend}>
      {Object.entries(keys).map(([meaning, key]) => (
        <span key={meaning}>
          <svg width={16} height={12} aria-hidden>
            {key}
          </svg>
          {meaning}
        </span>
      ))}
    </span>
  );
}
