import type { ReactNode } from 'react';
import { currentUrl, formatLink, useLink } from '../state/link';
import { useSession } from '../state/session';
import { pick, runCommand } from '../state/settings';
import { Dialog } from '../ui';
import { CopyField } from './CopyField';
import styles from './dialogs.module.css';

export function ShareDialog({ onClose }: { onClose(): void }): ReactNode {
  const { query } = useLink();
  const shown = useSession((session) => session.shown);
  const panel = shown?.panels.find(({ id }) => id === query.panel) ?? shown?.panels[0];
  const embedded =
    shown &&
    formatLink(shown.configuration.core.id, {
      ...pick(query, (name) => !['core', 'step'].includes(name)),
      embed: panel?.id ?? 'waveforms',
    });
  return (
    <Dialog title="Share" onClose={onClose}>
      <div className={styles.stack}>
        <CopyField label="Link to exactly this view, inputs included" text={currentUrl()} />
        {embedded && (
          <CopyField
            label="This view alone, for a web page or slides"
            text={`<iframe src="${new URL(embedded, location.href).href}" title="Curvescope" width="860" height="560"></iframe>`}
          />
        )}
        {shown && (
          <CopyField
            label="The same run on the command line"
            text={runCommand(shown.configuration)}
          />
        )}
      </div>
    </Dialog>
  );
}
