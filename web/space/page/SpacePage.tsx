/** `#/space`: every design of every core, on one problem and one operation. */
import { lazy, useEffect, useState, type ReactNode } from 'react';
import { FIRST_CORE, loadAllCores } from '#cores';
import { editedFiles, editedWords } from '#design';
import { Boundary, Loading } from '#draw';
import { connect, openOwnCores, prepareEstimates } from '#engine';
import { messageOf, navigate, trackWork, useLink } from '#state';
import { Notice, Tabs } from '#ui';
import { useMeasured } from '../data/measured';
import { ExploreTab } from './ExploreTab';
import styles from './Page.module.css';
import { PublishedTab } from './PublishedTab';
import { readChosen, readPinned, type Catalogue } from './space';
import { StudiesTab } from './StudiesTab';

const TABS = [
  { id: 'explore', label: 'Explore', Tab: ExploreTab },
  { id: 'sweeps', label: 'Sweeps', Tab: StudiesTab },
  { id: 'compare', label: 'Compare', Tab: lazy(() => import('./CompareTab')) },
  { id: 'published', label: 'Published', Tab: PublishedTab },
] as const;

async function loadCatalogue(): Promise<Catalogue> {
  const [backend, ours, own] = await Promise.all([connect(), loadAllCores(), openOwnCores()]);
  const cores = [...ours, ...own.filter((core) => core.own?.kind === 'variant' || core.own?.does)];
  const entries = cores.map(async (core) => {
    const literature = (await core.literature?.())?.default ?? { results: [], studies: [] };
    return [core, literature] as const;
  });
  return {
    cores,
    literature: new Map(await Promise.all(entries)),
    sources: await backend.sources(),
    canSynthesise: backend.canBuild,
    canRoute: backend.mode === 'local',
  };
}

/** Loads again whenever the RTL is edited. */
function useCatalogue(): Catalogue | string | undefined {
  const [loaded, setLoaded] = useState<Catalogue | string>();
  useEffect(() => {
    const load = (): void => void trackWork(loadCatalogue().catch(messageOf).then(setLoaded));
    const watching = connect().then(
      (backend) => backend.onSourcesChange(load),
      () => undefined,
    );
    load();
    return () => void watching.then((stop) => stop?.());
  }, []);
  return loaded;
}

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
  useEffect(() => {
    if (id === 'explore') prepareEstimates(FIRST_CORE);
  }, [id]);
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
