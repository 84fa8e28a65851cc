import { curveParameter, type ParameterSpec } from '#design';
import { PRIME_CURVES } from '#math';

export const BLOCKS = [16, 32, 64];

export const PARAMETERS: readonly ParameterSpec[] = [
  curveParameter(PRIME_CURVES, 'P-256', { allowsCustom: false }),
  {
    kind: 'choice',
    name: 'block',
    label: 'Block digits',
    help: 'The size of each of the three recursive Karatsuba blocks. A product takes (bits / 2·block)² iterations.',
    choices: BLOCKS.map((value) => ({ value, label: String(value) })),
    fallback: () => 32,
  },
];
