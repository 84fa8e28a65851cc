import { curveParameter, type ParameterSpec } from '#design';
import {
  methodParameter,
  segmentsParameter,
  segmentWidth,
  stagesParameter,
  thresholdParameter,
  type Method,
} from '#lib';
import { BINARY_CURVES, CUSTOM_CURVE } from '#math';

export type LadderParameters = {
  readonly curve: string;
  readonly segments: number;
  readonly stages: number;
  readonly multipliers: number;
  readonly method: Method;
  readonly threshold: number;
  readonly cascade: number;
  readonly schedule: 'fast' | 'paper';
  readonly protect: 'none' | 'coordinates' | 'full';
};

const PAPER_DESIGN = { segments: 1, stages: 3, multipliers: 1, cascade: 1 } as const;

function refusePaper(parameters: LadderParameters): string | undefined {
  if (parameters.schedule !== 'paper') return undefined;
  const changes = Object.entries(PAPER_DESIGN)
    .filter(([name, value]) => parameters[name as keyof typeof PAPER_DESIGN] !== value)
    .map(([name, value]) => `${name} must be ${value}`);
  if (changes.length === 0) return undefined;
  return (
    "The paper's schedule is written for one bit-parallel multiplier of 3 stages and one " +
    `squarer, so ${changes.join(' and ')}. The fast schedule fits any design.`
  );
}

function refuseProtection({ protect, schedule, curve }: LadderParameters): string | undefined {
  if (protect !== 'none' && schedule === 'paper')
    return "The paper's schedule gives the key away by its time, so only the fast one can be protected.";
  if (protect === 'full' && curve === CUSTOM_CURVE)
    return 'Full protection adds a multiple of the number of points to the scalar, and nobody has counted those of a custom curve.';
  return undefined;
}

export const PARAMETERS: readonly ParameterSpec<LadderParameters>[] = [
  curveParameter(BINARY_CURVES, 'B-163', { allowsCustom: true }),
  segmentsParameter(1, 1),
  stagesParameter(6, 3),
  {
    kind: 'integer',
    name: 'multipliers',
    label: 'Multipliers',
    help: 'A step has six products, of which three can run at once. More multipliers pay most with few stages or many segments.',
    range: () => [1, 3],
    fallback: () => 1,
  },
  methodParameter('simple'),
  thresholdParameter(segmentWidth),
  {
    kind: 'integer',
    name: 'cascade',
    label: 'Cascade',
    help: 'The squarings that one operation of the inversion can do. A long cascade saves cycles and costs area.',
    range: () => [1, 32],
    fallback: () => 1,
    landmarks: () => [1, 2, 4, 8, 16, 32],
  },
  {
    kind: 'choice',
    name: 'schedule',
    label: 'Schedule',
    help: "Fast overlaps the steps and takes the same time for every key. The paper's takes 14 cycles a bit, and 5 more for each swap.",
    choices: [
      { value: 'fast', label: 'Fast, constant time' },
      { value: 'paper', label: 'As in the paper' },
    ],
    fallback: () => 'fast',
    refuse: refusePaper,
  },
  {
    kind: 'choice',
    name: 'protect',
    label: 'Protection',
    help: 'Against power analysis. Random coordinates hide the values that the ladder works on. Full protection also blinds the scalar, and hides which register the key selects.',
    choices: [
      { value: 'none', label: 'None' },
      { value: 'coordinates', label: 'Random coordinates' },
      { value: 'full', label: 'Full' },
    ],
    fallback: () => 'none',
    refuse: refuseProtection,
  },
];
