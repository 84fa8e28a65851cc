export { OverviewStrip, SchedulePuzzle, Waveforms } from './lazy';
export { panelsFor } from './panels';
export { instancesByFile, type Instance } from './source/instances';
export { linesInProgress, sourceFiles } from './source/source-files';
export { languageOf } from './source/tokens';
export { valueText } from './source/value-text';
export { catalogueOf } from './waveforms/catalogue';
export { FileChoice, InstanceChoice } from './source/choices';
