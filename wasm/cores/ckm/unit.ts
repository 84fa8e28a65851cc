/** rtl/cores/ckm/ckm.sv: its sizes and costs. */
import type { CostBlock, CostModel } from '../../design/cost-model';
import { byteCount } from '../../lib/byte-bus';
import { lutDelay } from '../../lib/delays';
import type { TreeShape } from '../../lib/karatsuba';
import {
  polynomialMultiplier,
  POLYNOMIAL_MULTIPLIER_FILES,
  type PolynomialMultiplier,
} from '../../lib/polynomial-multiplier';

export const CKM_FILES = [...POLYNOMIAL_MULTIPLIER_FILES, 'cores/ckm/ckm.sv'];

/** The product register chooses between loading and shifting. */
const OUTPUT_NS = lutDelay(3);

export interface CkmUnit {
  readonly multiplier: PolynomialMultiplier;
  readonly operandBytes: number;
  readonly productBytes: number;
  /** Loading, multiplying and reading. */
  readonly totalCycles: number;
  costModel(): CostModel;
}

export function ckmUnit(shape: TreeShape, stages: number): CkmUnit {
  const multiplier = polynomialMultiplier(shape, stages, { before: 0, after: OUTPUT_NS });
  const operandBytes = byteCount(shape.width);
  const productBytes = byteCount(2 * shape.width - 1);
  // A one-byte register shifts nothing along, so synthesis drops its unused bits.
  const operandBits = operandBytes === 1 ? shape.width : 8 * operandBytes;
  const productBits = productBytes === 1 ? 2 * shape.width - 1 : 8 * productBytes;
  const blocks: CostBlock[] = [
    {
      id: 'ckm',
      label: 'Karatsuba multiplier',
      kind: 'multiplier',
      modules: ['polynomial_multiplier'],
      logic: multiplier.logic,
      flipFlops: multiplier.flipFlops,
    },
    {
      id: 'interface',
      label: 'Shift registers',
      kind: 'storage',
      modules: [],
      logic: { productRegister: productBytes === 1 ? 0 : productBits, interfaceControl: 4 },
      flipFlops: 2 * operandBits + productBits + stages,
    },
  ];
  return {
    multiplier,
    operandBytes,
    productBytes,
    totalCycles: 2 * operandBytes + stages + productBytes,
    costModel: () => ({
      blocks,
      paths: multiplier.paths({}, { productRegister: OUTPUT_NS }),
      memoryBits: 0,
      multiplier: multiplier.gates,
    }),
  };
}
