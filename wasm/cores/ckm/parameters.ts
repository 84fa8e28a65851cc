import type { ParameterSpec } from '#design';
import { MAX_WIDTH, methodParameter, stagesParameter, thresholdParameter, type Method } from '#lib';

export type CkmParameters = { width: number; method: Method; threshold: number; stages: number };

export const PARAMETERS: readonly ParameterSpec<CkmParameters>[] = [
  {
    kind: 'integer',
    name: 'width',
    label: 'Width',
    unit: 'bits',
    help: 'Bits in each operand.',
    range: () => [1, MAX_WIDTH],
    fallback: () => 32,
    landmarks: () => [4, 8, 16, 32, 64, 163, 233, 571],
  },
  methodParameter('simple'),
  thresholdParameter(({ width }) => width),
  stagesParameter(6, 1),
];
