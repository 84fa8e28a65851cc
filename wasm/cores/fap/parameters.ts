/** What a person chooses, and the architecture that follows from it. */
import { curveOf, curveParameter, type ParameterSpec } from '#design';
import {
  BINARY_CURVES,
  bitLength,
  displayName,
  isKoblitz,
  maxTauDigits,
  normalBasisOf,
  type BinaryCurve,
  type NormalBasis,
} from '#math';

/** In the order of `fap_pkg`'s codes. */
export const SPLITS = ['none', 'cyclic', 'window'] as const;
export type Split = (typeof SPLITS)[number];

export type FapParameters = {
  readonly curve: string;
  readonly processors: number;
  readonly multipliers: number;
  readonly digit: number;
  readonly stages: number;
  readonly split: Split;
  readonly converters: number;
};

/** The hardware as built: a choice that makes no difference is replaced by the plainest one. */
export interface Architecture extends Omit<FapParameters, 'curve'> {
  readonly curve: BinaryCurve;
  readonly basis: NormalBasis;
  readonly bits: number;
  readonly koblitz: boolean;
  /** The cycles for which a product occupies the F-blocks. */
  readonly steps: number;
  /** The bits or digits of the scalar that one processor takes, unless they are dealt in turn. */
  readonly window: number;
  /** The width of a count of Frobenius maps, which must exceed the squarer's 5 bits. */
  readonly gapBits: number;
  /** How many independent scalars one run can take. */
  readonly scalars: number;
  /** A table holds each processor's multiple of a fixed base point. */
  readonly precomputed: boolean;
}

const binaryCurveOf = (parameters: FapParameters): BinaryCurve => curveOf<BinaryCurve>(parameters);
const bitsOf = (parameters: FapParameters): number => binaryCurveOf(parameters).field.bits;

/** The digits that save a cycle over the next smaller one. Any other only adds area. */
export function usefulDigits(bits: number): number[] {
  const digits = Array.from({ length: bits }, (_, index) => Math.ceil(bits / (bits - index)));
  return [...new Set(digits)];
}

function landmarkDigits(bits: number): number[] {
  const wanted = bits < 16 ? [1, 2, 3, 4, 6, 11] : [2, 4, 8, 11, 15, 24, 41];
  return [...new Set(wanted.map((digit) => Math.ceil(bits / Math.ceil(bits / digit))))];
}

function sharesConverters(parameters: FapParameters): boolean {
  const { processors, split } = parameters;
  return processors > 1 && split === 'none' && isKoblitz(binaryCurveOf(parameters));
}

export const PARAMETERS: readonly ParameterSpec<FapParameters>[] = [
  curveParameter(
    BINARY_CURVES.filter(({ field }) => normalBasisOf(field)),
    'K-163',
    {
      allowsCustom: false,
      whyNot: ({ field }) =>
        field.kind === 'binary'
          ? `It works in a Gaussian normal basis, and has none for this field of ${field.bits} bits.`
          : 'It works in a normal basis, which only a binary field has.',
    },
  ),
  {
    kind: 'integer',
    name: 'processors',
    label: 'Processors',
    help: 'Field arithmetic processors, each with its own storage, program and multipliers.',
    range: () => [1, 6],
    fallback: () => 1,
  },
  {
    kind: 'integer',
    name: 'multipliers',
    label: 'Multipliers',
    help: 'Multipliers in each processor. The microprogram is scheduled for their number.',
    range: () => [1, 4],
    fallback: () => 1,
  },
  {
    kind: 'integer',
    name: 'digit',
    label: 'Digit size',
    unit: 'bits',
    help: 'Bits of a product that a multiplier makes in one cycle, each with an F-block of its own.',
    range: (earlier) => [1, bitsOf(earlier)],
    fallback: (earlier) => Math.min(11, bitsOf(earlier)),
    landmarks: (earlier) => landmarkDigits(bitsOf(earlier)),
  },
  {
    kind: 'integer',
    name: 'stages',
    label: 'Pipeline stages',
    help: 'Clock cycles through an F-block. Each further stage adds one cycle to a product.',
    range: () => [1, 3],
    fallback: () => 2,
  },
  {
    kind: 'choice',
    name: 'split',
    label: 'Split',
    help: 'Whether the processors take a scalar each, or share one: its non-zero digits in turn (cyclic), or a fixed range of digits each (window).',
    choices: [
      { value: 'none', label: 'None' },
      { value: 'cyclic', label: 'Cyclic' },
      { value: 'window', label: 'Window' },
    ],
    fallback: () => 'none',
    matters: ({ processors }) => processors > 1,
    refuse(parameters: FapParameters): string | undefined {
      const curve = binaryCurveOf(parameters);
      if (parameters.split !== 'cyclic' || isKoblitz(curve)) return undefined;
      return `A cyclic split needs a Koblitz curve, where zero digits are almost free. On ${displayName(curve)} the ladder takes as long for a zero as for a one, so no processor would finish sooner. Use a window split.`;
    },
  },
  {
    kind: 'integer',
    name: 'converters',
    label: 'Converters',
    help: 'Units that recode a scalar as a τ-adic non-adjacent form (τ-NAF). The processors share them.',
    range: ({ processors }) => [1, processors],
    fallback: () => 1,
    matters: sharesConverters,
  },
];

export function architectureOf(parameters: FapParameters): Architecture {
  const { processors, digit } = parameters;
  const curve = binaryCurveOf(parameters);
  const { bits } = curve.field;
  const koblitz = isKoblitz(curve);
  const split = processors > 1 ? parameters.split : 'none';
  return {
    ...parameters,
    curve,
    basis: normalBasisOf(curve.field)!,
    bits,
    koblitz,
    split,
    converters: sharesConverters(parameters) ? parameters.converters : 1,
    steps: Math.ceil(bits / digit),
    window: split === 'window' ? Math.ceil(bits / processors) : bits,
    gapBits: Math.max(6, bitLength(BigInt(maxTauDigits(bits)))),
    scalars: split === 'none' ? processors : 1,
    precomputed: split === 'window' && !koblitz,
  };
}

/** 0, 1, …, count - 1. */
export function indices(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The processors whose results this one adds to its own, in that order. */
export function partnersOf({ split, processors }: Architecture, processor: number): number[] {
  if (split === 'none') return [];
  return [1, 2, 4]
    .filter((distance) => processor % (2 * distance) === 0 && processor + distance < processors)
    .map((distance) => processor + distance);
}
