import { ChevronDown, Plus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { CORES, TABBED_CORES } from '#cores';
import { useBackend, useOwnDesigns } from '#engine';
import { askForNewModule } from '#pages/workbench';
import {
  coreIdOf,
  formatLink,
  navigate,
  pageOf,
  rememberLastLinks,
  useLastLinks,
  useLink,
} from '#state';
import { IconButton, Menu, useMediaQuery, type MenuItem } from '#ui';
import styles from './Header.module.css';

/** Below this width the cores' tabs would push the other pages off the screen. */
const NO_ROOM_FOR_TABS = { plain: '(max-width: 960px)', withOwn: '(max-width: 1100px)' };

export function Navigation(): ReactNode {
  const current = useLink((link) => (pageOf(link) === 'explorer' ? coreIdOf(link) : pageOf(link)));
  const lastLinks = useLastLinks();
  const designs = useOwnDesigns();
  const folded = useMediaQuery(NO_ROOM_FOR_TABS[designs.length > 0 ? 'withOwn' : 'plain']);
  useEffect(rememberLastLinks, []);
  const currentCore = CORES.find(({ id }) => id === current);
  const isOwn = designs.some(({ id }) => id === current);
  const itemFor = (id: string, label: string): MenuItem => ({
    label,
    run: () => id !== current && navigate(id, lastLinks[id]),
  });
  const canBuild = useBackend()?.canBuild;
  const ownItems = [
    ...designs.map(({ id, name }) => itemFor(id, name)),
    ...(canBuild ? [{ label: 'New module…', run: askForNewModule }] : []),
  ];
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
        <div className={styles.cores} data-current={Boolean(currentCore) || isOwn}>
          <Menu
            label={currentCore?.purpose ?? (isOwn ? 'Own design' : 'Cores')}
            icon={ChevronDown}
            align="start"
            items={[...TABBED_CORES.map(({ id, tab }) => itemFor(id, tab)), ...ownItems]}
          />
        </div>
      ) : (
        TABBED_CORES.map(({ id, purpose, nickname, tab }) =>
          link(
            id,
            <>
              {purpose} <small>{nickname}</small>
            </>,
            tab,
          ),
        )
      )}
      {!folded && designs.length > 0 && (
        <div className={styles.cores} data-current={isOwn}>
          <Menu label="Own designs" icon={ChevronDown} align="start" items={ownItems} />
        </div>
      )}
      {!folded && designs.length === 0 && canBuild && (
        <IconButton icon={Plus} label="New module" onClick={askForNewModule} />
      )}
      <span className={styles.divider} />
      {link('space', 'Design space')}
      {link('lessons', 'Lessons')}
    </nav>
  );
}
