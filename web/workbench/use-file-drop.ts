import { useEffect } from 'react';
import { trackWork } from '../state/idle';
import { messageOf, showToast } from '../state/toast';

async function open(files: readonly File[]): Promise<void> {
  for (const file of files) {
    try {
      await (await import('./import-text')).importFile(file);
    } catch (error) {
      return showToast({ tone: 'bad', text: `${file.name}: ${messageOf(error)}` });
    }
  }
}

/** Imports files that are dropped anywhere on the page, which the browser would otherwise leave for them. */
export function useFileDrop(): void {
  useEffect(() => {
    const accept = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void trackWork(open([...event.dataTransfer.files]));
    };
    const mounted = new AbortController();
    addEventListener('dragover', accept, mounted);
    addEventListener('drop', accept, mounted);
    return () => mounted.abort();
  }, []);
}
