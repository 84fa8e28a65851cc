export { CHECKED_FIGURES, errorSummary, relativeError, summarise } from './accuracy';
export {
  bestWithin,
  chargedLuts,
  fits,
  isLimited,
  LIMITED_FIGURES,
  needsRouting,
  searchBeyond,
  type Budget,
} from './budget';
export { estimatePeriod } from './clock';
export { fitClock, type RoutedSample } from './clock-fit';
export { fitConstants, longestPath, type Observation } from './fit';
export {
  freeParameters,
  grid,
  gridSize,
  matters,
  neighbours,
  problemIn,
  problemParameter,
  variedWithin,
} from './grid';
export {
  headingOf,
  METRIC_IDS,
  metricAmong,
  METRICS,
  nameOf,
  titleOf,
  type Metric,
} from './metrics';
export {
  comparableFigures,
  describeFigure,
  inOurUnits,
  PUBLISHED_FIGURES,
  resultsOn,
} from './overlay';
export { paretoFinder } from './pareto';
export {
  createEstimator,
  designKey,
  estimatePoint,
  isRouted,
  originOf,
  withRouting,
  withSynthesis,
  type DesignPoint,
} from './points';
export { MAX_TRAINING_SIZE, TRAINING_SIZE, trainingSet } from './sample';
export { simulateCycles } from './simulated-cycles';
export { describeQuantity, linesOf, measure, positionOf, type StudyLine } from './study';
export { expandSweep, type Sweep } from './sweep';
export { designTable, type Cell, type Table } from './table';
