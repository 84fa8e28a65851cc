export { coreEntry, coreOf, CORES, FIRST_CORE, loadAllCores, loadCore } from './registry';
