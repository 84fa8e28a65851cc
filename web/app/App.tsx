import { useEffect, type ReactNode } from 'react';
import { Boundary } from '#draw';
import { useEngineBusy } from '#engine';
import { ExplorerPage } from '#pages/explorer';
import { LessonsPage } from '#pages/lessons';
import { SpacePage } from '#pages/space';
import { FileImport } from '#pages/workbench';
import { pageOf, useBusy, useLink } from '#state';
import styles from './App.module.css';
import { Header } from './Header';
import { listenForShortcuts } from './keyboard';
import { SecretFileDialog } from './SecretFileDialog';
import { Toast } from './Toast';

const PAGES = {
  explorer: ExplorerPage,
  space: SpacePage,
  lessons: LessonsPage,
};

/** Apart from `App`, which would otherwise render the whole page again for every request. */
function EngineActivity(): ReactNode {
  useBusy(useEngineBusy());
  return null;
}

export function App(): ReactNode {
  const page = useLink(pageOf);
  const bare = useLink(({ query }) => 'embed' in query || 'present' in query);
  const Page = PAGES[page];
  useEffect(listenForShortcuts, []);
  useEffect(() => {
    if (page === 'space') document.title = 'Design space · Curvescope';
  }, [page]);
  return (
    <div className={styles.app}>
      {!bare && <Header />}
      <main id="main" tabIndex={-1} className={styles.main}>
        <Boundary key={page}>
          <Page />
        </Boundary>
      </main>
      <Toast />
      <FileImport />
      <SecretFileDialog />
      <EngineActivity />
    </div>
  );
}
