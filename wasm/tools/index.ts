export { cachedFolder, readCached, withLoans, withScratchFolder, type Loans } from './cache';
export { COMPILER_IDENTITY, ensureRuntime, UNROLLING, verilatorInclude } from './emscripten';
export { runInForeground } from './foreground.mjs';
export {
  knownSyntheses,
  knownSynthesis,
  rememberDesign,
  synthesiseDesign,
} from './pipeline/known-syntheses';
export { endOnSignals } from './leftovers';
export { buildModel, lintOf, modelEntry } from './pipeline/model';
export { proveDesign } from './pipeline/proof';
export { draftDesign } from './pipeline/own/add';
export { designContents, designFolder, designId, openCoreFile } from './pipeline/own/design-folder';
export { BUILT_IN_LESSONS, BUILT_IN_RTL, cacheRoot, HARNESS_FOLDER, PACKAGE_ROOT } from './paths';
export { findOnPath, isExecutable, runProcess } from './process';
export { LOCAL_DISK, readBytes, readDesign, readTextFile } from './read-file';
export { listFolder, readSources, requireFolder, sourcesReader } from './sources';
export { nodeRefusal } from './supported-system.mjs';
export { cachedSynthesis, synthesisEntry, synthesise } from './pipeline/synthesis';
export { ensureCompilers, ensureTools } from './toolchain/install';
export { ensurePythonPackage } from './toolchain/python';
export { runTool } from './toolchain/tools';
export { compilationOf, elaborate } from './pipeline/verilator/elaborate';
export { designArguments } from './pipeline/verilator/run';
export { lint, TRANSLATOR_IDENTITY, verilate } from './pipeline/verilator/translate';
export { writeFiles } from './workspace';
export { CPP_FOLDER, UNITY_FILE, withUnityFile } from './pipeline/cpp';
export { hashOf } from './pipeline/hash';
export { ToolError } from './pipeline/tool-error';
export { BROWSER_TOOL_ENTRIES, ensureBrowserTools } from './kit';
export { draftDropped, readSentDesign } from './pipeline/own/sent-files';
export {
  knownRouting,
  knownRoutings,
  RECORDS,
  RECORDS_FILE,
  routeDesign,
  routeAfresh,
  routingHash,
  type RoutingRecord,
  type RoutingSubject,
} from './routing';
