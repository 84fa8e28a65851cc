/** Bringing files in and taking the core away. All but these few buttons loads on demand. */
import { BadgeCheck, FileUp, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Configuration } from '#design';
import { useBackend } from '#engine';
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
  const { design, parameters } = configuration;
  const hasArithmetic =
    design.contracts ?? ['mul', 'sqr', 'add'].includes(design.handshake?.does ?? '');
  const canProve = useBackend()?.canBuild && hasArithmetic && !('prime' in parameters);
  return (
    <div className={styles.buttons}>
      {'curve' in parameters && (
        <Button icon={FileUp} onClick={() => useWorkbench.setState({ dialog: 'import' })}>
          Import a key or vectors
        </Button>
      )}
      {canProve && (
        <Button icon={BadgeCheck} onClick={() => useWorkbench.setState({ dialog: 'proof' })}>
          Prove for all inputs
        </Button>
      )}
      {hasResults && (
        <Button icon={ListChecks} onClick={() => useWorkbench.setState({ dialog: 'check' })}>
          Test vector results
        </Button>
      )}
    </div>
  );
}
