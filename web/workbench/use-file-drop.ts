import { useEffect } from 'react';
import { messageOf, showToast, trackWork } from '#state';
import { closeDialog } from './store';

const PROGRAM_NAME = /\.(asm|s)$/i;

async function open(files: readonly File[]): Promise<void> {
  // A dialog would cover the key's result, or the refusal.
  closeDialog();
  showToast(null);
  try {
    await (await import('./import-files')).importFiles(files);
  } catch (error) {
    showToast({ tone: 'bad', text: messageOf(error) });
  }
}

/** Imports files that are dropped anywhere on the page, which the browser would otherwise leave for them. */
export function useFileDrop(): void {
  useEffect(() => {
    const accept = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      const files = [...event.dataTransfer.files];
      const isOnEditor = event.target instanceof HTMLElement && event.target.isContentEditable;
      if (isOnEditor && files.length > 0 && files.every(({ name }) => PROGRAM_NAME.test(name)))
        return;
      event.preventDefault();
      if (event.type === 'drop') void trackWork(open(files));
    };
    const mounted = new AbortController();
    // Ahead of the program editor, which would take a key's text into the program, and so into links.
    const options = { signal: mounted.signal, capture: true };
    addEventListener('dragover', accept, options);
    addEventListener('drop', accept, options);
    return () => mounted.abort();
  }, []);
}
