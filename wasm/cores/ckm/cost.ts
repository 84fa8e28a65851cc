import type { CostBlock, CostModel } from '#design';
import { OUTPUT_NS, type CkmUnit } from './plan/unit';

export function costModelOf({ multiplier, operandBytes, productBytes }: CkmUnit): CostModel {
  const { shape, stages } = multiplier;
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
    blocks,
    paths: multiplier.paths({}, { productRegister: OUTPUT_NS }),
    memoryBits: 0,
    multiplier: multiplier.gates,
  };
}
