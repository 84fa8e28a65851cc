/** The structure of the core, counted in digits. */
import type { CostBlock, CostModel } from '#design';
import { PROGRAM_WORDS } from './plan/assembler';
import { LEAF_DIGITS, WORD_DIGITS, type Shape } from './plan/shape';
import { termsOf } from './plan/terms';

/** First guesses at the LUTs for one digit. */
const LUTS = { compactAdder: 3, twoLayerAdder: 5, multiplexer: 2 };
const LUT_DELAY_NS = 0.3;
const LEAF_LUTS = 70;

function karatsubaBlock({ levels }: Shape): CostBlock {
  const leaves = 3 ** levels.length;
  let adderDigits = 0;
  let scaledDigits = 0;
  let flipFlops = leaves * 2 * (2 * LEAF_DIGITS + 1);
  levels.forEach((digits, depth) => {
    const nodes = 3 ** depth;
    const wait = 2 * (levels.length - depth) - 1;
    // Two operand sums and the carry terms; then the outer, mended, inner and upper sums.
    adderDigits += nodes * (1.5 * digits + 1 + (4 * digits + 7));
    scaledDigits += nodes * (digits + 1);
    flipFlops += nodes * (6 * digits + 4 + wait * (digits + 4) + (4 * digits + 2));
  });
  return {
    id: 'multiplier',
    label: 'Karatsuba blocks',
    kind: 'multiplier',
    modules: ['rsd_karatsuba', 'rsd_karatsuba_split', 'rsd_karatsuba_combine'],
    logic: {
      levels: adderDigits * LUTS.compactAdder + scaledDigits * LUTS.multiplexer,
      leaves: leaves * LEAF_LUTS,
    },
    flipFlops,
  };
}

function accumulatorBlock({ bits, block, pairs }: Shape): CostBlock {
  const column = 4 * block + 5;
  const settled = (2 * pairs - 2) * 2 * block;
  return {
    id: 'accumulator',
    label: 'Accumulator',
    kind: 'multiplier',
    modules: ['rsd_accumulator'],
    logic: { columnAdder: column * (LUTS.compactAdder + LUTS.multiplexer), plainZeros: 4 * bits },
    flipFlops: 2 * (column + settled),
  };
}

function otherBlocks({ bits, block, pairs, stages, indexBits }: Shape): CostBlock[] {
  const modularAdder = bits * (LUTS.twoLayerAdder + 2 * LUTS.multiplexer);
  const wiredWords = termsOf(bits).flatMap(({ words }) =>
    words.filter((word) => /^\d+$/.test(word)),
  );
  return [
    {
      id: 'reduction',
      label: 'Reduction terms',
      kind: 'reduction',
      modules: ['rsd_reduction'],
      logic: {
        firstOperand: 2 * bits,
        terms: (wiredWords.length * WORD_DIGITS * 2) / 3,
      },
      flipFlops: 5,
    },
    {
      id: 'divider',
      label: 'Divider',
      kind: 'divider',
      modules: ['rsd_divider'],
      logic: { divider: bits * (3 * LUTS.compactAdder + 9 * LUTS.multiplexer) },
      flipFlops: 8 * bits + 12,
    },
    {
      id: 'adder',
      label: 'Two modular adders',
      kind: 'adder',
      modules: ['rsd_modular_adder'],
      logic: { modularAdders: 2 * modularAdder },
      flipFlops: 2 * (2 * bits + 2),
    },
    {
      id: 'registers',
      label: 'Registers',
      kind: 'storage',
      modules: ['rsd_registers'],
      logic: { readPorts: 12 * bits },
      flipFlops: 13 * bits,
    },
    {
      id: 'converter',
      label: 'Conversion to binary',
      kind: 'bus',
      modules: ['rsd_converter'],
      logic: { converter: bits + 2 * WORD_DIGITS },
      flipFlops: bits + 8,
    },
    {
      id: 'controller',
      label: 'Control and buses',
      kind: 'control',
      modules: [],
      logic: { control: 200 + 2.5 * bits, pairSelect: 8 * block * Math.ceil((pairs - 1) / 3) },
      flipFlops: bits + 30 + 8 * block + (stages + 1) * (2 * indexBits + 1),
    },
  ];
}

export function costModelOf(shape: Shape): CostModel {
  return {
    blocks: [karatsubaBlock(shape), accumulatorBlock(shape), ...otherBlocks(shape)],
    // No adder has a carry chain, so the depth is the same for every field and block size.
    paths: { operandToSum: { logicLevels: 10 * LUT_DELAY_NS } },
    memoryBits: PROGRAM_WORDS * 13,
    multiplier: null,
  };
}
