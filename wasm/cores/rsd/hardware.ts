import type { Hardware } from '#design';
import type { Shape } from './plan/shape';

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

export function hardwareOf({ bits, block }: Shape): Hardware {
  return {
    top: 'rsd_core',
    parameters: { Bits: bits, Block: block },
    strobes: ['write_i', 'read_i', 'start_i'],
    opaque: OPAQUE,
  };
}
