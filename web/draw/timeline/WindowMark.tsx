import type { ReactNode } from 'react';
import styles from './timeline.module.css';
import { spanOf, type Viewport } from './viewport';

/** Brackets the part of the whole run that a zoomed view shows. */
export function WindowMark({ window, run }: Record<'window' | 'run', Viewport>): ReactNode {
  const share = (cycles: number): string => `${(100 * cycles) / spanOf(run)}%`;
  if (spanOf(window) >= spanOf(run)) return null;
  return (
    <div
      className={styles.window}
      style={{ left: share(window.from), width: share(spanOf(window)) }}
    />
  );
}
