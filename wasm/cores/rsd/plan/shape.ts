/** The sizes that follow from the core's parameters. They mirror the RTL's local parameters. */
import { curveOf, type Parameters } from '#design';
import type { PrimeCurve } from '#math';

export const WORD_DIGITS = 32;
export const LEAF_DIGITS = 4;

export interface Shape {
  readonly curve: PrimeCurve;
  readonly bits: number;
  readonly block: number;
  /** How many pieces of two blocks an operand is cut into. A product takes the square of it. */
  readonly pairs: number;
  readonly indexBits: number;
  /** The sizes at which Karatsuba's rule is applied, from two blocks down to 8 digits. */
  readonly levels: readonly number[];
  /** Registers between the operand buses and the accumulator. */
  readonly stages: number;
}

export function shapeOf(parameters: Parameters): Shape {
  const curve = curveOf<PrimeCurve>(parameters);
  const { bits } = curve.field;
  const block = Number(parameters.block);
  const pairs = Math.ceil(bits / (2 * block));
  const levels: number[] = [];
  for (let digits = 2 * block; digits > LEAF_DIGITS; digits /= 2) levels.push(digits);
  const indexBits = Math.ceil(Math.log2(pairs));
  return { curve, bits, block, pairs, indexBits, levels, stages: 2 * levels.length + 2 };
}

/** What each stage's register holds, in the order of the pipeline. */
export function stageNames({ levels }: Shape): string[] {
  return [
    'Operands',
    ...levels.map((digits) => `Split ${digits}`),
    `Multiply ${LEAF_DIGITS}`,
    ...levels.map((digits) => `Combine ${digits}`).reverse(),
  ];
}
