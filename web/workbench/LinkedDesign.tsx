/** Opens the design that a link carries. */
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { FIRST_CORE } from '#cores';
import { connect } from '#engine';
import { createSketch, unpackedFromLink } from '#pages/editor';
import type { Sources } from '#sim';
import { DESIGN_KEY, messageOf, pick, replaceLink, trackWork, useLink } from '#state';
import { Button, Dialog, Notice } from '#ui';
import styles from './workbench.module.css';

function open(files: Sources): void {
  const query = pick(useLink.getState().query, (key) => key !== DESIGN_KEY);
  replaceLink(createSketch(files), query);
}

function read(packed: string): Sources | string {
  try {
    return unpackedFromLink(packed);
  } catch (error) {
    return messageOf(error);
  }
}

export default function LinkedDesign(): ReactNode {
  const packed = useLink(({ query }) => query[DESIGN_KEY] ?? '');
  const files = useMemo(() => read(packed), [packed]);
  const [mustAsk, setMustAsk] = useState(false);
  useEffect(() => {
    if (typeof files === 'string') return;
    // The local server's tools are not shut into a worker.
    void trackWork(
      connect().then(({ mode }) => (mode === 'local' ? setMustAsk(true) : open(files))),
    );
  }, [files]);
  const leave = (): void => replaceLink(FIRST_CORE, {});

  if (typeof files === 'string') {
    return (
      <Dialog title="This link cannot be opened" onClose={leave}>
        <Notice tone="bad">{files}</Notice>
      </Dialog>
    );
  }
  if (!mustAsk) return null;
  return (
    <Dialog title="This link carries hardware" wide onClose={leave}>
      <div className={styles.stack}>
        <p>
          Opening it runs Verilator, a C++ compiler and Yosys on it, as programs of this computer.
          Open it only if you trust its sender.
        </p>
        {Object.entries(files).map(([path, text]) => (
          <details key={path}>
            <summary>{path}</summary>
            <pre tabIndex={0} className={styles.results}>
              {text}
            </pre>
          </details>
        ))}
        <div className={styles.actions}>
          <p />
          <Button variant="primary" onClick={() => open(files)}>
            Open the design
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
