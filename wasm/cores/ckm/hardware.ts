import type { Hardware } from '../../design/descriptor';
import { type CkmUnit } from './plan/unit';
import { exposesNodes } from './instruments/tree';
import { RECURSION_MODULES } from '../../lib/polynomial-multiplier';

export function hardwareOf({ multiplier }: CkmUnit): Hardware {
  return {
    top: 'ckm',
    parameters: multiplier.parameters,
    strobes: ['write_i', 'start_i', 'read_i'],
    opaque: exposesNodes(multiplier) ? ['leaf_multiplier'] : RECURSION_MODULES,
  };
}
