import { lazy, Suspense, type ReactNode } from 'react';
import { DESIGN_KEY, useBusy, useEditRequest, useLink } from '#state';
import { useWorkbench } from './store';
import { useFileDrop } from './use-file-drop';

const DIALOGS = {
  import: lazy(() => import('./ImportDialog')),
  add: lazy(() => import('./AddDialog')),
  check: lazy(() => import('./CheckDialog')),
  module: lazy(() => import('./NewModuleDialog')),
  proof: lazy(() => import('./ProofDialog')),
  variant: lazy(() => import('./VariantDialog')),
  link: lazy(() => import('./LinkedDesign')),
};

function Loading(): ReactNode {
  useBusy(true);
  return null;
}

/** Takes dropped files on every page, and shows the dialogs that bring keys, vectors and hardware in. */
export function FileImport(): ReactNode {
  const dialog = useWorkbench((workbench) => workbench.dialog);
  const isLinked = useLink(({ query }) => DESIGN_KEY in query);
  const wantsEdit = useEditRequest(({ file }) => file !== null);
  const open = isLinked ? 'link' : wantsEdit ? 'variant' : dialog;
  const OpenDialog = open && DIALOGS[open];
  useFileDrop();
  return <Suspense fallback={<Loading />}>{OpenDialog && <OpenDialog />}</Suspense>;
}
