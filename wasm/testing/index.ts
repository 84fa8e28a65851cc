export {
  configureCore,
  lintOfHardware,
  modelBytes,
  opensslMultiple,
  runCore,
  runModule,
  sources,
  synthesiseCore,
} from './cores';
export { expectedValues, PULSE_PERIOD, RING_BITS, runCounter } from './counter-fixture';
export { exportedBus } from './exported-bus';
export { adder, ADDER_LAB, ADDERS, QUIZ } from './graded-lessons';
export { expectTableToHold } from './manual-tables';
export { readTraceFile } from './numpy';
export {
  benchOf,
  edited,
  expectAgreesWithOpenssl,
  expectRightThroughout,
  lineOf,
  SEC_CURVES,
} from './point-cores';
export { readVcd } from './read-vcd';
export { eachOf, FULL } from './sampling';
