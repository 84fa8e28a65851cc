import type { ReactNode } from 'react';
import styles from './Picture.module.css';

/** Quiet text in a picture's toolbar. On a phone it has a line of its own, below the controls. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.note}>{children}</span>;
}
