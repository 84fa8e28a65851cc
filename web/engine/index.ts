export { phaseAt } from '../../wasm/sim/phases';
export { useEngineBusy } from './activity';
export { ignoreInterruption, isAbort } from './errors';
export { prepareRun, startRun } from './start-run';
export type { RunHandle, RunRequest, VcdRequest } from './types';
export { useFrame, useFrames } from './use-frames';
