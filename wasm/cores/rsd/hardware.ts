import type { Hardware } from '../../design/descriptor';
import type { Shape } from './shape';

/** Hundreds of instances make up the Karatsuba blocks. Their signals would only slow the model. */
const OPAQUE = [
  'rsd_compact_adder',
  'rsd_fold',
  'rsd_scale',
  'rsd_schoolbook',
  'rsd_karatsuba_split',
  'rsd_karatsuba_combine',
  'rsd_karatsuba',
];

const MODULES = [
  'rsd_pkg',
  'rsd_core',
  'rsd_controller',
  'rsd_sequencer',
  'rsd_formulas',
  'rsd_registers',
  'rsd_adder',
  'rsd_modular_adder',
  'rsd_multiplier',
  'rsd_accumulator',
  'rsd_reduction',
  'rsd_nist_terms',
  'rsd_divider',
  'rsd_converter',
  ...OPAQUE,
];

export function hardwareOf({ bits, block }: Shape): Hardware {
  return {
    top: 'rsd_core',
    files: MODULES.map((name) => `cores/rsd/${name}.sv`),
    generated: {},
    parameters: { Bits: bits, Block: block },
    strobes: ['write_i', 'read_i', 'start_i'],
    opaque: OPAQUE,
  };
}
