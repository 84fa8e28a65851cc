import { curveParameter, type ParameterSpec } from '#design';
import { PRIME_CURVES } from '#math';

/** Its reduction is wired for these primes. */
export const RSD_CURVES = PRIME_CURVES.filter(
  ({ nistName, field }) => nistName && field.bits <= 256,
);

export const BLOCKS = [16, 32, 64];

export const PARAMETERS: readonly ParameterSpec[] = [
  curveParameter(RSD_CURVES, 'P-256', {
    allowsCustom: false,
    whyNot: ({ field }) => (field.kind === 'prime' ? 'The core prime has.' : undefined),
  }),
  {
    kind: 'choice',
    name: 'block',
    label: 'Block digits',
    help: 'The size of each of the three recursive Karatsuba blocks. A product takes (bits / 2·block)² iterations.',
    choices: BLOCKS.map((value) => ({ value, label: String(value) })),
    fallback: () => 32,
  },
];
