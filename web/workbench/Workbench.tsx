/** Bringing files in and taking the core away. All but these few buttons loads on demand. */
import { FileUp, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { settingsOf, type Configuration } from '../../wasm/cores/configuration';
import { useExportItems } from '../state/contributions';
import { refreshAddress } from '../state/link';
import { reveal, usePrivateScalars, withPlaceholders } from '../state/private-scalars';
import { useSession } from '../state/session';
import { Button, Notice } from '../ui';
import { useWorkbench } from './store';
import styles from './workbench.module.css';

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
  const hasResults = useWorkbench(({ check }) => check !== null);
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
          {hasResults && (
            <Button icon={ListChecks} onClick={() => useWorkbench.setState({ dialog: 'check' })}>
              Test vector results
            </Button>
          )}
        </div>
      )}
    </>
  );
}
