import type { ReactNode } from 'react';
import { useSecretFileQuestion } from '#state';
import { Button, Dialog } from '#ui';
import styles from './dialogs.module.css';

export function SecretFileDialog(): ReactNode {
  const { answer } = useSecretFileQuestion();
  if (!answer) return null;
  return (
    <Dialog title="This file would give away your private key" onClose={() => answer(false)}>
      <div className={styles.stack}>
        <p>
          The run uses a scalar from a key file, and its signals, schedules and timing all tell of
          it. For a file that you can share, run another scalar first.
        </p>
        <div className={styles.choices}>
          <Button onClick={() => answer(true)}>Save with the key</Button>
          <Button variant="primary" onClick={() => answer(false)}>
            Do not save
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
