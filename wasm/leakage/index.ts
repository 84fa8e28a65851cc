export { Attacker, type Observed } from './attacker';
export { recoverKey, type Recovery } from './correlation';
export { leakingCycles } from './leaking-cycles';
export { requireFileFits, writeTraceFile } from './trace-file';
export { inputsOfTrace, isFixedRow, MAX_NOISE, variableInputs, type TraceSet } from './trace-set';
export { phaseIds, Tracer, type PowerTrace } from './tracer';
export { LEAK_THRESHOLD, Welch } from './welch';
