export {
  designKey,
  parametersOfKey,
  SITE_INDEX_ID,
  type AddedDesign,
  type CoreCatalogue,
  type DesignEntry,
  type DroppedFiles,
  type JobEvent,
  type KnownRouting,
  type KnownSynthesis,
  type SiteIndex,
  type ToolArchives,
} from './catalogue';
export { runCase, tally, type Case, type Verdict } from './check/cases';
export { meets, readExpectation, writeExpectation, type Expectation } from './check/expectation';
export { planCases, type PlanOptions } from './check/plan';
export { Cases, type Status } from './check/random-cases';
export { edgeInputs, randomCase, randomInputs } from './check/samples';
export { shrink } from './check/shrink';
export { runTrials, type Trials } from './check/trials';
export type {
  Claim,
  Contract,
  CounterExample,
  Meaning,
  Proof,
  ProofVerdict,
  SymbolicPins,
  SymbolicValues,
  Symbols,
  Trial,
  UnitProof,
} from './claims';
export {
  baseName,
  compiledFiles,
  GENERATED_FOLDER,
  generatedFiles,
  LICENCE,
  SHIPPED_FOLDER,
  sourceText,
  toolPaths,
  verilogLiteral,
  withOverlay,
  type Compilation,
} from './compiled-files';
export {
  configure,
  findOperation,
  ownInstruments,
  settingsOf,
  type Configuration,
} from './configuration';
export {
  areaOf,
  blockLabels,
  LUTS_PER_BLOCK,
  usesBlocks,
  blocksByInstance,
  costFor,
  estimateCost,
  outsideOf,
  totalOfBlocks,
  weigh,
  type Cost,
  type CostBlock,
  type CostConstants,
  type CostModel,
  type DesignSynthesis,
  type GateCount,
  type SynthesisedCost,
  type Terms,
} from './cost-model';
export { withDerivedInstruments, type Elaborated } from './derived-instruments';
export {
  baseOf,
  catalogueOf,
  coreArgument,
  presetsOf,
  type Core,
  type Design,
  type Grid,
  type Hardware,
  type Literal,
  type Preset,
} from './descriptor';
export { editedFiles, editedWords, fingerprintOf, whyNoEstimate } from './edited-rtl';
export { estimateOf } from './estimate';
export type { Audit, Fault, Pass, Step } from './fault/fault';
export { INPUT_NAMES, inputName, inputSettings, resolveInputs, settingNames } from './inputs';
export type {
  Block,
  Diagram,
  Instruments,
  Lane,
  Schedule,
  SignalGroup,
  Slot,
  SourceLine,
  UnitKind,
  ValueFormat,
  Wire,
} from './instruments';
export { FROM_CHECKOUT, type Launch } from './launch';
export {
  PAPER_FIGURES,
  SHARED_FIGURES,
  type DerivedQuantity,
  type Figures,
  type Literature,
  type MetricId,
  type Paper,
  type PaperChart,
  type PublishedFigure,
  type PublishedFigures,
  type PublishedLine,
  type PublishedResult,
  type Quantity,
  type Study,
  type StudyChart,
} from './literature';
export {
  COMMENT_OR_STRING,
  dataFiles,
  findNamed,
  includedFiles,
  isVerilog,
  lineAt,
  mentionsIn,
  namedPaths,
  normalised,
  withNamedFiles,
} from './named-files';
export {
  fieldOperation,
  fixedCycles,
  isByHand,
  LOAD,
  READ,
  scalarMultiplication,
  secretOperation,
  signatureVerification,
  X25519,
  type OperationMeaning,
  type CycleCounts,
  type CycleRange,
  type Inputs,
  type InputSpec,
  type Operation,
  type Outcome,
  type PinSetting,
  type Result,
} from './operation';
export type { Description, Handshake, PluggedMultiplier } from './own/description';
export { withOwnPaths } from './own/paths';
export {
  chosenParameters,
  curveOf,
  curveParameter,
  parameterNames,
  resolveParameters,
  tryParameters,
  valuesOf,
  type ChoiceSpec,
  type IntegerSpec,
  type Parameters,
  type ParameterSpec,
  type ParameterValue,
  type Settings,
} from './parameters';
export { writePins } from './pin-settings';
export type {
  KaratsubaNode,
  KaratsubaTree,
  PartialProduct,
  SegmentProbe,
  SegmentState,
  SegmentStep,
} from './probes';
export {
  curveLiterals,
  flagLiteral,
  type Firmware,
  type FirmwareValue,
  type Safeguards,
} from './safeguards';
export { Renamer } from './renamer';
export { resultText, runHardware, sameResults, simulate, type Report } from './simulate';
export {
  BROWSER_TOOL_VERSIONS,
  NEXTPNR_VERSION,
  TOOL_VERSIONS,
  type BrowserTool,
} from './tool-versions';
export { KEEP_WIDE_MODULES, mapToXilinx, WIDEST_FLATTENED_PORT } from './xilinx-flow';
export {
  DEFAULT_DEVICE,
  DEVICES,
  expectedUse,
  findDevice,
  MAP_TO_ECP5,
  nextpnrFlags,
  overflowsOf,
  overflowWords,
  periodOf,
  RESOURCES,
  SPEED_GRADE,
  type Device,
  type OversizedDesign,
  type Resource,
  type Resources,
  type RoutedDesign,
  type RoutedPath,
  type Routing,
} from './routing';
export type { KeyModel, LoopState } from './key-model';
export { registerBlocks, type RegisterBlock } from './register-blocks';
