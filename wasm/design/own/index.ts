export {
  CORE_FILE,
  defaultsIn,
  fieldIn,
  latencyIn,
  LONGEST_NAME,
  MULTIPLIER_FOLDER,
  oneshotIn,
  operationIn,
  parametersIn,
  parseCoreFile,
  readField,
  readOperation,
  requireField,
  type CoreFile,
  type FieldTexts,
} from './core-file';
export { portsIn } from './core-file-ports';
export {
  operandRoles,
  pinOf,
  resultRoles,
  ROLES,
  type ModuleDescription,
  type OwnPort,
  type Role,
  type VariantDescription,
} from './description';
export { draftText, freeParameters, openQuestions, portRows, sizingFor, type Draft } from './draft';
export { awaitResult, clockingOf, driveModule } from './driver';
export { guessPorts } from './guess-ports';
export { instanceOf } from './instance';
export { escaped, withKeywordsEscaped } from './keywords';
export { measureMultiplier } from './measure';
export { moduleCore } from './module-core';
export type { Outline } from './outline';
export { fieldOf, flagOf, literalsOf, TAKEN_NAMES } from './parameters';
export { topicOf } from './topic';
export { tryPorts } from './try-ports';
export type { Entry } from './yaml-entry';
export { coreFileOf, listedIn, withEntries } from './core-file-edits';
export { replacedBy } from './paths';
export { moduleTemplate, type TemplateChoices } from './template';
