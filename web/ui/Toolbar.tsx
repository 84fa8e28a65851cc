import type { ReactNode } from 'react';
import styles from './Toolbar.module.css';

/** The row of controls at the top of a view. It wraps on a narrow screen. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.toolbar}>{children}</div>;
}

/** Pushes what follows it in a toolbar to the right. */
export function Spacer(): ReactNode {
  return <span className={styles.spacer} />;
}
