/** Bringing files in and taking the core away. All but these few buttons loads on demand. */
import { FileUp, ListChecks } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { settingsOf, type Configuration } from '../../wasm/cores/configuration';
import { useExportItems } from '../state/contributions';
import { useBusy } from '../state/idle';
import { refreshAddress } from '../state/link';
import { reveal, usePrivateScalars, withPlaceholders } from '../state/private-scalars';
import { useSession } from '../state/session';
import { Button, Notice } from '../ui';
import { useWorkbench } from './store';
import { useFileDrop } from './use-file-drop';
import styles from './workbench.module.css';

const DIALOGS = {
  import: lazy(() => import('./ImportDialog')),
  check: lazy(() => import('./CheckDialog')),
};

function Loading(): ReactNode {
  useBusy(true);
  return null;
}

function PrivateKeyNotice({ k }: { k: string }): ReactNode {
  const isPrivate = usePrivateScalars(() => withPlaceholders(k) !== k);
  if (!isPrivate) return null;
  const share = (): void => {
    reveal(k);
    refreshAddress();
  };
  return (
    <Notice tone="info">
      <p>This scalar came from a key file, so links leave it out.</p>
      <Button onClick={share}>Put it in links</Button>
    </Notice>
  );
}

export function Workbench({ configuration }: { configuration: Configuration }): ReactNode {
  const { dialog, check } = useWorkbench();
  const OpenDialog = dialog && DIALOGS[dialog];
  useFileDrop();
  useExportItems([
    {
      label: 'This core as a zip',
      hint: 'RTL, AXI wrapper, test bench, datasheet',
      run: async () =>
        (await import('./save-core')).saveCore(configuration, useSession.getState().sources),
    },
  ]);
  return (
    <>
      <PrivateKeyNotice k={String(settingsOf(configuration).k ?? '')} />
      {'curve' in configuration.parameters && (
        <div className={styles.buttons}>
          <Button icon={FileUp} onClick={() => useWorkbench.setState({ dialog: 'import' })}>
            Import a key or vectors
          </Button>
          {check && (
            <Button icon={ListChecks} onClick={() => useWorkbench.setState({ dialog: 'check' })}>
              Test vector results
            </Button>
          )}
        </div>
      )}
      {/* On a phone the controls are in a tab that may be hidden. */}
      {OpenDialog &&
        createPortal(
          <Suspense fallback={<Loading />}>
            <OpenDialog />
          </Suspense>,
          document.body,
        )}
    </>
  );
}
