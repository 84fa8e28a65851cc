export { byteCount, hexByte, readBytes, writeBytes } from './byte-bus';
export { LEVEL_NS, lutCount, lutDelay, REGISTER_NS, sum } from './delays';
export { cascadeDelay, fieldParameters, reductionCost, squarerCost } from './field-logic';
export { fieldMultiplier, type FieldMultiplier } from './field-multiplier';
export {
  childWidths,
  gateCount,
  hasGeneralLeaves,
  leafCount,
  METHODS,
  nodeCount,
  treeDepth,
  type Method,
  type TreeShape,
} from './karatsuba';
export { ladderPoints } from './ladder-points';
export { multiplierPackage, patternBits } from './multiplier-package';
export { entryFor } from './named-codes';
export { ERNST, HARB, MARZOUQI, REBEIRO } from './papers';
export {
  MAX_WIDTH,
  methodParameter,
  segmentsParameter,
  segmentWidth,
  stagesParameter,
  thresholdParameter,
} from './parameters';
export { counted } from './phrases';
export { pluggedMultiplier } from './plugged-multiplier';
export type { Work } from './pipeline';
export {
  COUNTER_FORMAT,
  cyclesIntoWord,
  INPUT_BLOCK,
  KEY_BIT,
  KEY_INDEX,
  keyBit,
  keyBlock,
  narrateRest,
  PC_SIGNAL,
  RESULT_BLOCK,
  resultSignals,
} from './point-core-instruments';
export {
  addressOf,
  CONVERSION,
  fieldInversion,
  INVERSION,
  pointCoreHardware,
  pointCoreProtocol,
  pointMultiplication,
  scalarBits,
  SETUP,
  START_CYCLES,
  extraValues,
  spareAddress,
  type Extra,
  type Loading,
} from './point-core';
export {
  polynomialMultiplier,
  RECURSION_MODULES,
  type PolynomialMultiplier,
} from './polynomial-multiplier';
export { segmentMultiplier, type SegmentMultiplier } from './segment-multiplier';
export { narrateSegments } from './segment-narration';
export {
  basesOf,
  optimalOrder,
  partialProducts,
  segmentSteps,
  stepsOfOrder,
} from './segment-order';
export { pointCoreSafeguards } from './point-safeguards';
