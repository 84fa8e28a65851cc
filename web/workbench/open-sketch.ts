import { createSketch } from '#pages/editor';
import type { Sources } from '#sim';
import { messageOf, navigate, showToast, type Query } from '#state';
import { closeDialog } from './store';

/** Keeps the folder in this browser, and opens it in the editor. */
export function openSketch(files: Sources, query: Query = {}): void {
  closeDialog();
  try {
    navigate(createSketch(files), { ...query, panel: 'source', tab: 'view' });
  } catch (error) {
    showToast({ tone: 'bad', text: messageOf(error) });
  }
}
