export { phaseAt } from '../../wasm/sim/phases';
export { useEngineBusy } from './activity';
export { ignoreInterruption, isAbort, StoppedError } from './errors';
export { dumpStoppedRun, prepareRun, startRun } from './start-run';
export type { RtlMessages, RunHandle, RunRequest, Stop, VcdRequest } from './types';
export { useFrame, useFrames } from './use-frames';
