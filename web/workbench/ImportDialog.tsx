import { useId, useState, type ReactNode } from 'react';
import { messageOf, trackWork } from '#state';
import { Button, Dialog, Notice } from '#ui';
import { ChooseFiles } from './ChooseFiles';
import { importFiles, importPasted } from './import-files';
import { closeDialog, useWorkbench } from './store';
import styles from './workbench.module.css';

export default function ImportDialog(): ReactNode {
  const text = useWorkbench(({ pasted }) => pasted);
  const [error, setError] = useState<string | null>(null);
  const textId = useId();

  async function attempt(work: Promise<void>): Promise<void> {
    try {
      await trackWork(work);
      // Test vectors have opened their own dialog by now.
      if (useWorkbench.getState().dialog === 'import') closeDialog();
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  return (
    <Dialog title="Import a key, a point or test vectors" onClose={closeDialog}>
      <div className={styles.stack}>
        <dl className={styles.formats}>
          <dt>Key</dt>
          <dd>
            PEM, DER, JWK or OpenSSH. A private key becomes the scalar and stays out of links; a
            public key becomes the point.
          </dd>
          <dt>Point</dt>
          <dd>In hex: SEC 1, compressed or not, or x and y in a row.</dd>
          <dt>Test vectors</dt>
          <dd>
            NIST’s KeyPair, PKV or ECC CDH, Wycheproof’s or ACVP’s JSON, a list of k, x and y, or
            CSV with the columns <code>curve,k,x,y,qx,qy</code>.
          </dd>
        </dl>
        <div className={styles.paste}>
          <label htmlFor={textId}>Paste it here, or drop files anywhere on the page</label>
          <textarea
            id={textId}
            rows={5}
            spellCheck={false}
            autoComplete="off"
            value={text}
            onChange={({ target }) => useWorkbench.setState({ pasted: target.value })}
          />
        </div>
        {error && <Notice tone="bad">{error}</Notice>}
        <div className={styles.actions}>
          <p className={styles.hint}>Nothing leaves your browser.</p>
          <ChooseFiles onChoose={(files) => void attempt(importFiles(files))}>
            Choose files
          </ChooseFiles>
          <Button variant="primary" disabled={!text.trim()} onClick={() => attempt(importPasted())}>
            Import
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
