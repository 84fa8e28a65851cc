export { cachedFolder, hashOf, readCached, withScratchFolder } from './cache';
export { COMPILER_IDENTITY, ensureRuntime, unitySource, verilatorInclude } from './emscripten';
export { runInForeground } from './foreground.mjs';
export {
  knownSyntheses,
  knownSynthesis,
  rememberDesign,
  synthesiseDesign,
} from './known-syntheses';
export { endOnSignals } from './leftovers';
export { buildModel, lintOf, modelEntry, withExposure } from './model';
export { draftDesign } from './own/add';
export {
  designContents,
  designFolder,
  designId,
  openCoreFile,
  readDesign,
} from './own/design-folder';
export { BUILT_IN_LESSONS, BUILT_IN_RTL, HARNESS_FOLDER, PACKAGE_ROOT } from './paths';
export { findOnPath, isExecutable, runProcess, ToolError } from './process';
export { readBytes, readTextFile } from './read-file';
export { listFolder, readSources, requireFolder } from './sources';
export { nodeRefusal } from './supported-system.mjs';
export { cachedSynthesis, synthesise } from './synthesis';
export { ensureInstalled } from './toolchain/install';
export { ensurePythonPackage } from './toolchain/python';
export { runTool } from './toolchain/tools';
export { compilationOf, elaborate } from './verilator/elaborate';
export { designArguments } from './verilator/run';
export { CPP_FOLDER, lint, verilate } from './verilator/translate';
export { writeFiles } from './workspace';
