/** rtl/cores/ckm/ckm.sv: its sizes. */
import {
  byteCount,
  lutDelay,
  polynomialMultiplier,
  type PolynomialMultiplier,
  type TreeShape,
} from '#lib';

/** The product register chooses between loading and shifting. */
export const OUTPUT_NS = lutDelay(3);

export interface CkmUnit {
  readonly multiplier: PolynomialMultiplier;
  readonly operandBytes: number;
  readonly productBytes: number;
  /** Loading, multiplying and reading. */
  readonly totalCycles: number;
}

export function ckmUnit(shape: TreeShape, stages: number): CkmUnit {
  const multiplier = polynomialMultiplier(shape, stages, { before: 0, after: OUTPUT_NS });
  const operandBytes = byteCount(shape.width);
  const productBytes = byteCount(2 * shape.width - 1);
  return {
    multiplier,
    operandBytes,
    productBytes,
    totalCycles: 2 * operandBytes + stages + productBytes,
  };
}
