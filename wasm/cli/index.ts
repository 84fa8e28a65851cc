export { describeDesign, printJson, printTable, reportProgress } from './command';
export { reportFailure, runCommandLine } from './program';
