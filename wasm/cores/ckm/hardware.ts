import type { Hardware } from '#design';
import { RECURSION_MODULES } from '#lib';
import { exposesNodes } from './instruments/tree';
import type { CkmUnit } from './plan/unit';

export function hardwareOf({ multiplier }: CkmUnit): Hardware {
  return {
    top: 'ckm',
    parameters: multiplier.parameters,
    strobes: ['write_i', 'start_i', 'read_i'],
    opaque: exposesNodes(multiplier) ? ['leaf_multiplier'] : RECURSION_MODULES,
    repeated: multiplier.repeated,
  };
}
