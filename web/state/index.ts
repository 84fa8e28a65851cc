export { runCommand } from './command';
export {
  ExportSubject,
  useAllExportItems,
  useAllShortcuts,
  useExportItems,
  useShortcuts,
  type ExportItem,
  type Shortcut,
} from './contributions';
export { hideCriticalPath, lightCriticalPath, useCriticalPath } from './critical-path';
export { carriedCycle, openingCycle, seek, stepBy } from './cursor';
export { draftsOf, forgetDrafts, NO_DRAFTS, scalarField } from './drafts';
export { edit, openSettings, preview, retype, selectParameters } from './editing';
export { pointsAt, useHighlight, type Highlight } from './highlight';
export { beginWork, trackWork, useBusy } from './idle';
export { rememberLastLinks, useLastLinks } from './last-links';
export { DESIGN_KEY, formatLink, LINK_VERSION, type Link, type Query } from './link-format';
export {
  currentUrl,
  navigate,
  patchLink,
  replaceLink,
  startLink,
  useLink,
  useLinkState,
} from './link';
export {
  configureLinked,
  disclose,
  isPlaceholder,
  keepPrivate,
  linkedSettings,
  reveal,
  secretNames,
  typedOver,
} from './private-scalars';
export { isLostModule, type Problem } from './problem';
export { coreIdOf, pageOf } from './route';
export { mayWriteRun, useSecretFileQuestion } from './secret-files';
export {
  acceptedRun,
  currentRun,
  EMPTY_SESSION,
  useSession,
  type Activity,
  type Session,
  type Shown,
  type SourceChange,
} from './session';
export {
  describeParameters,
  isInputName,
  nearestOf,
  pick,
  queryFor,
  chosenSettings,
  repair,
  repairLink,
  settingsIn,
} from './settings';
export { followArea } from './source-change';
export { readStored, writeStored } from './storage';
export { chooseTheme, readToken, startTheme, useTheme } from './theme';
export { messageOf, showToast, useToast } from './toast';
export { useEntry } from './use-entry';
export { useFileWriting } from './use-file-writing';
export { NO_VEIL, useVeil, type Veil } from './veil';
export type { CostPanelProps, Panel, ViewProps } from './view';
export { askToEdit, useEditRequest } from './edit-request';
