import { useEffect, useState, type ReactNode } from 'react';
import type { Configuration, Launch } from '#design';
import { connect, useSketches } from '#engine';
import { packedForLink } from '#pages/editor';
import { CopyField } from '#pages/workbench';
import {
  coreIdOf,
  DESIGN_KEY,
  formatLink,
  messageOf,
  pick,
  runCommand,
  secretNames,
  trackWork,
  useLink,
  useSession,
} from '#state';
import { Dialog, Notice } from '#ui';
import styles from './dialogs.module.css';

/** Keys that belong to the page around a view. */
const PAGE_KEYS = ['core', 'step', 'present', 'tab'];

function Command({
  configuration,
  isSketch,
}: {
  configuration: Configuration;
  isSketch: boolean;
}): ReactNode {
  const [launch, setLaunch] = useState<Launch>();
  const [failure, setFailure] = useState('');
  useEffect(() => {
    trackWork(connect().then((backend) => backend.launch())).then(setLaunch, (error: unknown) =>
      setFailure(messageOf(error)),
    );
  }, []);
  if (failure) return <Notice tone="warning">There is no command to show. {failure}</Notice>;
  if (!launch) return null;
  return (
    <CopyField
      label={`The same run on the command line${launch.place ? `, in ${launch.place}` : ''}${isSketch ? ', beside the unpacked zip of your design' : ''}`}
      text={runCommand(configuration, launch)}
    />
  );
}

export default function ShareDialog({ onClose }: { onClose(): void }): ReactNode {
  const link = useLink();
  const sketch = useSketches((sketches) => sketches[coreIdOf(link) ?? '']);
  const packed = sketch && packedForLink(sketch.files);
  const query = packed ? { ...link.query, [DESIGN_KEY]: packed } : link.query;
  // The design that the controls and the link describe, whose run may be missing or on its way.
  const configuration = useSession((s) => (s.problem?.kind === 'link' ? null : s.configuration));
  const panels = useSession((session) => session.shown?.panels);
  const isRefused = useSession((session) => session.refusals.length > 0);
  const isSecret = secretNames(query).length > 0;
  const panel = panels?.find(({ id }) => id === query.panel) ?? panels?.[0];
  const embedded =
    configuration &&
    formatLink(configuration.core.id, {
      ...pick(query, (name) => !PAGE_KEYS.includes(name)),
      embed: panel?.id ?? 'waveforms',
    });
  return (
    <Dialog title="Share" onClose={onClose}>
      <div className={styles.stack}>
        {packed === null && (
          <Notice tone="warning">
            Your design is too large for a link, so these open in this browser alone. To pass it on,
            save it as a zip in the Source tab.
          </Notice>
        )}
        {isRefused && (
          <Notice tone="warning">
            An input was refused. These hold the last value that was accepted in its place.
          </Notice>
        )}
        <CopyField
          label={
            isSecret
              ? 'Link to this design, without your private key'
              : `Link to exactly this view, ${packed ? 'your files and ' : ''}inputs included`
          }
          text={new URL(formatLink(link.path, query), location.href).href}
        />
        {embedded && (
          <CopyField
            label="This view alone, for a web page or slides"
            text={`<iframe src="${new URL(embedded, location.href).href}" title="Curvescope" width="860" height="560"></iframe>`}
          />
        )}
        {configuration && <Command configuration={configuration} isSketch={Boolean(sketch)} />}
      </div>
    </Dialog>
  );
}
