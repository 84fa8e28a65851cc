import { curveParameter, type ParameterSpec } from '#design';
import { methodParameter, segmentWidth, thresholdParameter, type Method } from '#lib';
import { BINARY_CURVES } from '#math';

export type QuadParameters = {
  readonly curve: string;
  readonly method: Method;
  readonly threshold: number;
  readonly inverter: 'quad' | 'square';
  readonly cascade: number;
};

export const PARAMETERS: readonly ParameterSpec<QuadParameters>[] = [
  curveParameter(BINARY_CURVES, 'B-233', { allowsCustom: true }),
  methodParameter('hybrid'),
  thresholdParameter(segmentWidth),
  {
    kind: 'choice',
    name: 'inverter',
    label: 'Inverter',
    help: 'What the cascade is built of. A quad raises to the fourth power, so it does the work of two squarers.',
    choices: [
      { value: 'quad', label: 'Quads' },
      { value: 'square', label: 'Squarers' },
    ],
    fallback: () => 'quad',
  },
  {
    kind: 'integer',
    name: 'cascade',
    label: 'Cascade',
    help: 'The quads or squarers that one cycle of the inversion can apply. Beyond the delay of the multiplier, they slow the clock.',
    range: () => [1, 32],
    fallback: () => 14,
    landmarks: () => [1, 2, 4, 7, 10, 14, 20, 32],
  },
];
