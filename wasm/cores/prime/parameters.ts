import { curveParameter, type ParameterSpec } from '#design';
import { segmentsParameter, stagesParameter } from '#lib';
import { CURVE25519, PRIME_CURVES } from '#math';
import { shapeOf, type PrimeParameters } from './plan/shape';

/** Those of the largest part that designs are routed on. */
const MOST_DSP_BLOCKS = 156;

export const CURVES = [...PRIME_CURVES, CURVE25519];

function refuseSize(parameters: PrimeParameters): string | undefined {
  const { dspEach, multipliers } = shapeOf(parameters);
  const blocks = dspEach * multipliers;
  if (blocks <= MOST_DSP_BLOCKS) return undefined;
  return `${multipliers} such multipliers need ${blocks} DSP blocks, and the limit is ${MOST_DSP_BLOCKS}. Use fewer, or more segments.`;
}

export const PARAMETERS: readonly ParameterSpec<PrimeParameters>[] = [
  {
    ...curveParameter(CURVES, 'P-256', { allowsCustom: false }),
    byOperation: { x25519: CURVE25519.name },
  },
  segmentsParameter(2, 4),
  stagesParameter(4, 4),
  {
    kind: 'choice',
    name: 'method',
    label: 'Method',
    help: 'How two words are multiplied. Karatsuba needs fewer DSP blocks, and pays with adders and a slower clock.',
    choices: [
      { value: 'schoolbook', label: 'Schoolbook' },
      { value: 'karatsuba', label: 'Karatsuba' },
    ],
    fallback: () => 'schoolbook',
  },
  {
    kind: 'integer',
    name: 'multipliers',
    label: 'Multipliers',
    help: 'Each works on a product of its own. They share one RAM and one adder, so each further one gains less.',
    range: () => [1, 4],
    fallback: () => 1,
    refuse: refuseSize,
  },
  {
    kind: 'choice',
    name: 'memory',
    label: 'Memory',
    help: 'What the RAM of the operands is made of. Block RAM frees a few hundred LUTs, and stays mostly empty.',
    choices: [
      { value: 'luts', label: 'LUTs' },
      { value: 'blocks', label: 'Block RAM' },
    ],
    fallback: () => 'luts',
  },
];
