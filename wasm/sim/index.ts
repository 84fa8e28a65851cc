export { clockAndReset, USUAL_CLOCKING, type Clocking } from './clocking';
export {
  formatBinary,
  formatPolynomial,
  parsePolynomial,
  parseValue,
  shorten,
  shortHex,
} from './format';
export { requireKnownImports, SimulationError } from './instance';
export {
  declarationOf,
  fieldsOf,
  hasRegisters,
  identifierOf,
  isClock,
  isRegister,
  stateNamesOf,
  withoutIndices,
  type Manifest,
  type Module,
  type Part,
  type Port,
  type StateNames,
  type StructField,
} from './manifest';
export {
  KEPT_LINES,
  lintMessages,
  type Message,
  type PrintedLine,
  type Printout,
} from './messages';
export { LiveFrame } from './live-frame';
export { constantOf, MissingNameError } from './missing';
export { leb128, notesOf, withNotes } from './model-notes';
export { Model, type LoadOptions, type ModelSignal } from './model';
export { indexAt, isKeyStep, nextPhaseStart, phaseAt, phasesBetween } from './phases';
export { requireAnyPowerUp } from './power-up';
export { DEFAULT_CYCLE_LIMIT, Recorder, RunStopped, type RecorderOptions } from './recorder';
export { Run } from './run';
export { scanFlips, scanWaves, search } from './scan';
export { splitName } from './signals';
export { tapsOf, type Taps } from './taps';
export { rowLength, Trace } from './trace';
export type {
  Frame,
  Phase,
  PhaseName,
  PhaseProbe,
  Pins,
  PinValues,
  Signal,
  Sources,
} from './types';
export { NS_PER_CYCLE, writeVcd, type VcdOptions, type VcdPiece } from './vcd';
export {
  stretchValue,
  type Flips,
  type SearchTarget,
  type Slice,
  type Span,
  type Wave,
} from './wave';
export { wordCount } from './words';
