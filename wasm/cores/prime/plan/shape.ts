/** The sizes that follow from the parameters, as the RTL works them out. */
import { curveOf } from '#design';
import type { PrimeCurve } from '#math';

export type PrimeParameters = {
  readonly curve: string;
  readonly segments: number;
  readonly stages: number;
  readonly method: 'schoolbook' | 'karatsuba';
  readonly multipliers: number;
  readonly memory: 'luts' | 'blocks';
};

export interface Shape extends Omit<PrimeParameters, 'curve'> {
  readonly curve: PrimeCurve;
  /** Of a word, in bits. */
  readonly width: number;
  /** The pieces of a word that fit a DSP block, and the bits of each. */
  readonly limbs: number;
  readonly limbBits: number;
  /** The DSP blocks of one multiplier. */
  readonly dspEach: number;
}

const WIDEST_LIMB = 17;

export function shapeOf(parameters: PrimeParameters): Shape {
  const curve = curveOf<PrimeCurve>(parameters);
  const width = Math.ceil(curve.field.bits / parameters.segments);
  const limbs = Math.ceil(width / WIDEST_LIMB);
  return {
    ...parameters,
    curve,
    width,
    limbs,
    limbBits: Math.ceil(width / limbs),
    dspEach: parameters.method === 'karatsuba' ? (limbs * (limbs + 1)) / 2 : limbs ** 2,
  };
}

/** Montgomery's R. */
export const radixOf = ({ segments, width }: Shape): bigint => 1n << BigInt(segments * width);
