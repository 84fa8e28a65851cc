import type { ParameterSpec } from '../../design/parameters';
import { type Method } from '../../lib/karatsuba';
import { MAX_WIDTH, methodParameter, thresholdParameter, stagesParameter } from '../../lib/parameters';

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
