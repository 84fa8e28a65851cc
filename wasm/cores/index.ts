export {
  coreEntry,
  coreOf,
  CORES,
  TABBED_CORES,
  FIRST_CORE,
  loadAllCores,
  loadCore,
} from './registry';
