export { useEngineBusy } from './activity';
export type { Backend } from './backend';
export { connect } from './connect';
export { openCore, openOwnCores, useBackend, useOwnDesigns } from './cores';
export { cutRun } from './cut-run';
export { afterEstimates, estimateInWorkers, prepareEstimates } from './estimate-pool';
export { leakingCyclesOf, trialsOf } from './examine';
export { ignoreInterruption, isAbort, NeedsToolsError } from './errors';
export { builtModel, fetchModel } from './models';
export { prepareRun, requestFor, runAhead, startRun } from './start-run';
export { withTracePool, type TracePool } from './trace-pool';
export type { RtlMessages, RunHandle, VcdRequest } from './types';
export { useFrame, useFrames } from './use-frames';
export {
  readSketch,
  settleSketches,
  SKETCH_PREFIX,
  useIsTyping,
  useSketches,
  type Sketch,
} from './sketches';
