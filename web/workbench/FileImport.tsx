import { lazy, Suspense, type ReactNode } from 'react';
import { useBusy } from '#state';
import { useWorkbench } from './store';
import { useFileDrop } from './use-file-drop';

const DIALOGS = {
  import: lazy(() => import('./ImportDialog')),
  add: lazy(() => import('./AddDialog')),
  check: lazy(() => import('./CheckDialog')),
};

function Loading(): ReactNode {
  useBusy(true);
  return null;
}

/** Takes dropped files on every page, and shows the dialogs that they lead to. */
export function FileImport(): ReactNode {
  const dialog = useWorkbench((workbench) => workbench.dialog);
  const OpenDialog = dialog && DIALOGS[dialog];
  useFileDrop();
  return <Suspense fallback={<Loading />}>{OpenDialog && <OpenDialog />}</Suspense>;
}
