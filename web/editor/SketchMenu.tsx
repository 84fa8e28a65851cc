/** What is done with a sketch as a whole. */
import { Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FIRST_CORE } from '#cores';
import type { Sketch } from '#engine';
import { navigate } from '#state';
import { Button, Dialog, download, Menu, Notice, type MenuItem } from '#ui';
import styles from './Editor.module.css';
import { deleteSketch } from './saving';
import { zipOf } from './zip';

interface SketchProps {
  readonly id: string;
  readonly sketch: Sketch;
}

function saveZip(id: string, { files }: Sketch): void {
  download(`${id}.zip`, new Blob([zipOf(id, files) as BlobPart], { type: 'application/zip' }));
}

export function UnsavedNotice({ id, sketch }: SketchProps): ReactNode {
  if (!sketch.isUnsaved) return null;
  return (
    <Notice tone="bad" actions={<Button onClick={() => saveZip(id, sketch)}>Save as a zip</Button>}>
      <b>This browser refuses to store your work.</b> Its storage is full or blocked, so the design
      ends with this tab.
    </Notice>
  );
}

export function SketchMenu({
  id,
  sketch,
  more,
}: SketchProps & { more: readonly MenuItem[] }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  function remove(): void {
    navigate(FIRST_CORE);
    deleteSketch(id);
  }
  const items = [
    ...more,
    {
      label: 'Save as a zip',
      hint: 'To pass on, or for the command line',
      run: () => saveZip(id, sketch),
    },
    ...(sketch.editable ? [] : [{ label: 'Delete this design…', run: () => setAsking(true) }]),
  ];
  return (
    <>
      <Menu label="More" icon={Ellipsis} iconOnly items={items} />
      {isAsking && (
        <Dialog title={`Delete ${sketch.name}?`} onClose={() => setAsking(false)}>
          <p>
            It is kept in this browser alone, and cannot be brought back unless you have saved it.
          </p>
          <div className={styles.answers}>
            <Button onClick={() => saveZip(id, sketch)}>Save as a zip</Button>
            <Button variant="primary" onClick={remove}>
              Delete
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
