/** Bringing files in and taking the core away. All but these few buttons loads on demand. */
import { FileUp, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Configuration } from '#design';
import { useExportItems, useSession } from '#state';
import { Button } from '#ui';
import { useWorkbench } from './store';
import styles from './workbench.module.css';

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
  if (!('curve' in configuration.parameters)) return null;
  return (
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
  );
}
