/** `#/space`: every design of every core, on one problem and one operation. */
import { lazy, type ReactNode } from 'react';
import { editedFiles, editedWords } from '#design';
import { Boundary, Loading } from '#draw';
import { navigate, useLink } from '#state';
import { Notice, Tabs } from '#ui';
import { useMeasured } from '../data/measured';
import { useCatalogue } from './catalogue';
import { ExploreTab } from './ExploreTab';
import styles from './Page.module.css';
import { PublishedTab } from './PublishedTab';
import { readChosen, readPinned, type Catalogue } from './space';
import { StudiesTab } from './StudiesTab';

export { prepareCatalogue } from './catalogue';

const TABS = [
  { id: 'explore', label: 'Explore', Tab: ExploreTab },
  { id: 'sweeps', label: 'Sweeps', Tab: StudiesTab },
  { id: 'compare', label: 'Compare', Tab: lazy(() => import('./CompareTab')) },
  { id: 'published', label: 'Published', Tab: PublishedTab },
] as const;

function Content({
  catalogue,
  Tab,
}: {
  catalogue: Catalogue;
  Tab: (typeof TABS)[number]['Tab'];
}): ReactNode {
  const { query } = useLink();
  const measured = useMeasured(catalogue.cores, catalogue.sources);
  const { chosen, fault } = readChosen(catalogue, query);
  const pinned = readPinned(catalogue, query, chosen);
  const edited = new Set(catalogue.cores.flatMap((core) => editedFiles(core, catalogue.sources)));
  return (
    <>
      {edited.size > 0 && (
        <Notice tone="info">
          {editedWords([...edited])}. A design made from edited RTL has no estimate, and appears
          here once it has been synthesised: open it to have that done.
        </Notice>
      )}
      {fault && <Notice tone="bad">{fault} The page shows the defaults instead.</Notice>}
      <Tab space={{ ...catalogue, query, measured, chosen, pinned }} />
    </>
  );
}

export default function SpacePage(): ReactNode {
  const catalogue = useCatalogue();
  const view = useLink(({ query }) => query.view);
  const { id, Tab } = TABS.find((tab) => tab.id === view) ?? TABS[0];
  return (
    <div className={styles.page}>
      <div className={styles.top}>
        <h1>Design space</h1>
        <Tabs
          label="Design space"
          options={TABS}
          value={id}
          panelId="space-tab"
          onChange={(next) => navigate('space', { ...useLink.getState().query, view: next })}
        />
      </div>
      <div id="space-tab" role="tabpanel" aria-label={id} className={styles.tab}>
        {catalogue === undefined && <Loading />}
        {typeof catalogue === 'string' && <Notice tone="bad">{catalogue}</Notice>}
        {typeof catalogue === 'object' && (
          <Boundary resetOn={id}>
            <Content catalogue={catalogue} Tab={Tab} />
          </Boundary>
        )}
      </div>
    </div>
  );
}
