export { ChooseFiles } from './ChooseFiles';
export { CopyField } from './CopyField';
export { FileImport } from './FileImport';
export { SecretNotice } from './SecretNotice';
export { Workbench } from './Workbench';
export { useFailedCase, type FailedCase } from './failed-case';
export { ToolsOffer } from './lazy';
export { askForNewModule } from './store';
