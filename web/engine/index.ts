export { useEngineBusy } from './activity';
export { NotShippedError } from './backend-hosted';
export type { Backend } from './backend';
export { connect } from './connect';
export { ignoreInterruption, isAbort, StoppedError } from './errors';
export { fetchModel } from './models';
export { dumpStoppedRun, prepareRun, startRun } from './start-run';
export type { RtlMessages, RunHandle, RunRequest, Stop, VcdRequest } from './types';
export { useFrame, useFrames } from './use-frames';
