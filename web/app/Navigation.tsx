import { ChevronDown } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { CORES } from '#cores';
import {
  coreIdOf,
  formatLink,
  navigate,
  pageOf,
  rememberLastLinks,
  useLastLinks,
  useLink,
} from '#state';
import { Menu, useMediaQuery } from '#ui';
import styles from './Header.module.css';

/** Below this width the cores' tabs would push the other pages off the screen. */
const NO_ROOM_FOR_TABS = '(max-width: 900px)';

export function Navigation(): ReactNode {
  const current = useLink((link) => (pageOf(link) === 'explorer' ? coreIdOf(link) : pageOf(link)));
  const lastLinks = useLastLinks();
  const folded = useMediaQuery(NO_ROOM_FOR_TABS);
  useEffect(rememberLastLinks, []);
  const currentCore = CORES.find(({ id }) => id === current);
  const link = (path: string, content: ReactNode, label?: string): ReactNode => (
    <a
      key={path}
      href={formatLink(path, path === current ? {} : lastLinks[path])}
      aria-label={label}
      aria-current={path === current ? 'page' : undefined}
      // The tab of the open core must not throw its settings away.
      onClick={(event) => path === current && path !== 'lessons' && event.preventDefault()}
    >
      {content}
    </a>
  );
  return (
    <nav aria-label="Pages" className={styles.nav}>
      {folded ? (
        <div className={styles.cores} data-current={Boolean(currentCore)}>
          <Menu
            label={currentCore?.purpose ?? 'Cores'}
            icon={ChevronDown}
            align="start"
            items={CORES.map(({ id, tab }) => ({
              label: tab,
              run: () => id !== current && navigate(id, lastLinks[id]),
            }))}
          />
        </div>
      ) : (
        CORES.map(({ id, purpose, nickname, tab }) =>
          link(
            id,
            <>
              {purpose} <small>{nickname}</small>
            </>,
            tab,
          ),
        )
      )}
      <span className={styles.divider} />
      {link('space', 'Design space')}
      {link('lessons', 'Lessons')}
    </nav>
  );
}
