import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Notice.module.css';

const ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  readonly tone: keyof typeof ICONS;
  readonly children: ReactNode;
  /** Buttons that offer a way on. */
  readonly actions?: ReactNode;
  readonly id?: string;
  /** Not read out when it appears, because another notice says the same. */
  readonly silent?: boolean;
}

export function Notice({ tone, children, actions, id, silent }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  const role = tone === 'bad' ? 'alert' : 'status';
  return (
    <div id={id} role={silent ? undefined : role} className={styles.notice} data-tone={tone}>
      <Icon aria-hidden />
      <div className={styles.body}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

/** Fills a panel that has nothing to draw, and says why. */
export function Placeholder({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.placeholder}>{children}</div>;
}
