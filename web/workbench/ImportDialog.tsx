import { FolderOpen } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { trackWork } from '../state/idle';
import { messageOf } from '../state/toast';
import { Button, Dialog, Notice } from '../ui';
import { importFile, importText } from './import-text';
import { closeDialog, useWorkbench } from './store';
import styles from './workbench.module.css';

export default function ImportDialog(): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const textId = useId();

  async function attempt(work: () => void | Promise<void>): Promise<void> {
    try {
      await trackWork(Promise.resolve(work()));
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
            PEM. A private key becomes the scalar and stays out of links; a public key becomes the
            point.
          </dd>
          <dt>Point</dt>
          <dd>SEC 1 in hex, compressed or not.</dd>
          <dt>Test vectors</dt>
          <dd>
            A NIST KeyPair, PKV or ECC CDH file, or CSV with the columns{' '}
            <code>curve,k,x,y,qx,qy</code>.
          </dd>
        </dl>
        <div className={styles.paste}>
          <label htmlFor={textId}>Paste it here, or drop a file anywhere on the page</label>
          <textarea
            id={textId}
            rows={5}
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </div>
        {error && <Notice tone="bad">{error}</Notice>}
        <div className={styles.actions}>
          <p className={styles.hint}>Nothing leaves your browser.</p>
          <Button icon={FolderOpen} onClick={() => chooser.current?.click()}>
            Choose a file
          </Button>
          <Button
            variant="primary"
            disabled={!text.trim()}
            onClick={() => attempt(() => importText(text, 'pasted text'))}
          >
            Import
          </Button>
        </div>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Lets the same file be chosen again once it is mended.
            target.value = '';
            if (file) void attempt(() => importFile(file));
          }}
        />
      </div>
    </Dialog>
  );
}
