import { curveParameter, type ParameterSpec } from '#design';
import {
  methodParameter,
  segmentsParameter,
  segmentWidth,
  stagesParameter,
  thresholdParameter,
  type Method,
} from '#lib';
import { BINARY_CURVES } from '#math';

export type UnitParameters = {
  readonly curve: string;
  readonly does: 'mul' | 'sqr' | 'inv';
  readonly segments: number;
  readonly stages: number;
  readonly method: Method;
  readonly threshold: number;
  readonly cascade: number;
};

const MULTIPLIER: readonly ParameterSpec<UnitParameters>[] = [
  segmentsParameter(1, 1),
  stagesParameter(6, 1),
  methodParameter('simple'),
  thresholdParameter(segmentWidth),
];

export const PARAMETERS: readonly ParameterSpec<UnitParameters>[] = [
  curveParameter(BINARY_CURVES, 'B-163', { allowsCustom: true }),
  {
    kind: 'choice',
    name: 'does',
    label: 'Unit',
    help: 'The multiplier and the squarer are those of the ladder. The inverter is built of both.',
    choices: [
      { value: 'mul', label: 'Multiplier' },
      { value: 'sqr', label: 'Squarer' },
      { value: 'inv', label: 'Inverter' },
    ],
    fallback: () => 'mul',
  },
  ...MULTIPLIER.map((spec) => ({
    ...spec,
    matters: (earlier: UnitParameters) =>
      earlier.does !== 'sqr' && (spec.matters?.(earlier) ?? true),
  })),
  {
    kind: 'integer',
    name: 'cascade',
    label: 'Cascade',
    help: 'The squarings that one cycle of the inversion can do. A long cascade saves cycles but slows the clock.',
    range: () => [1, 32],
    fallback: () => 1,
    landmarks: () => [1, 2, 4, 8, 16],
    matters: ({ does }) => does === 'inv',
  },
];
