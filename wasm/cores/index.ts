export { coreEntry, CORES, FIRST_CORE, loadAllCores, loadCore } from './registry';
