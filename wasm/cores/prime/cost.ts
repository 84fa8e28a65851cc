/** The structure of the core, counted in bits of a word. */
import { WIDEST_FLATTENED_PORT, type CostBlock, type CostModel, type Terms } from '#design';
import { LEVEL_NS, REGISTER_NS } from '#lib';
import { CURVE25519 } from '#math';
import { indexBits } from '#microcode';
import type { Shape } from './plan/shape';
import { stepsOf } from './plan/steps';

/** The bits of the structs in prime_pkg.sv that are ever set. */
const TAG_BITS = { operand: 19, result: 11, work: 21, instruction: 42 };
const CARRY_NS_PER_BIT = 0.03;
const DSP_NS = 2.8;
/** A block RAM of 18 kbit gives words this wide, with one port to write and one to read. */
const BLOCK_RAM_WIDTH = 36;

/** Four LUTs hold 32 words of 6 bits, or 64 of 3, for one read port. */
function ramLuts(words: number, width: number): number {
  return words <= 32 ? 4 * Math.ceil(width / 6) : 4 * Math.ceil(width / 3) * Math.ceil(words / 64);
}

function wordMultiplier(shape: Shape): Pick<CostBlock, 'logic' | 'flipFlops'> {
  const { width, limbs, limbBits, stages, dspEach, multipliers } = shape;
  const facing = (limbs * (limbs - 1)) / 2;
  const isKaratsuba = shape.method === 'karatsuba';
  const diagonalBits = 2 * limbBits + indexBits(limbs);
  // A DSP block has registers of its own, which take a diagonal unless LUTs add to it.
  const cuts = [width + (isKaratsuba ? (2 * limbs - 3) * diagonalBits : 0), 2 * width, width];
  const each = {
    // The generic flow has no DSP blocks, and so fits the one term that the other finds empty.
    tiles: dspEach * limbBits ** 2,
    rows: 6 * width,
    diagonals: isKaratsuba ? 0 : (limbs - 1) ** 2 * diagonalBits,
    differences: isKaratsuba ? 2 * facing * limbBits : 0,
    facingTiles: isKaratsuba ? 3 * facing * diagonalBits : 0,
  };
  return {
    logic: Object.fromEntries(Object.entries(each).map(([name, n]) => [name, n * multipliers])),
    flipFlops: multipliers * cuts.slice(0, stages - 1).reduce((sum, bits) => sum + bits, 0),
  };
}

function columnBlock({ width, segments, stages, multipliers }: Shape): CostBlock {
  const [words, columns] = [2 ** indexBits(segments), 8 * 2 ** indexBits(segments)];
  const steps = stepsOf(segments, stages).length;
  return {
    id: 'columns',
    label: 'Column sums',
    kind: 'multiplier',
    modules: ['prime_multiplier'],
    logic: {
      ownRam: multipliers * (2 * ramLuts(words, width) + 3 * ramLuts(columns, width)),
      ownWords: multipliers * words * width,
      columnSum: multipliers * 7 * width,
      steps: multipliers * (40 + steps / 4),
    },
    flipFlops: multipliers * (6 * width + (stages + 2) * TAG_BITS.work + 2 * TAG_BITS.result),
  };
}

function storageBlock({ width, segments, memory, curve }: Shape, registers: number): CostBlock {
  const words = registers * 2 ** indexBits(segments);
  const inLuts = memory === 'luts';
  return {
    id: 'storage',
    label: 'RAM and constants',
    kind: 'storage',
    modules: ['prime_storage'],
    logic: {
      ram: inLuts ? 2 * ramLuts(words, width) : 0,
      ramBanks: inLuts && words > 64 ? 2 * width : 0,
      // For the generic flow, which has no RAM. It maps a module with narrow ports more tightly.
      [width > WIDEST_FLATTENED_PORT ? 'ramBitsKept' : 'ramBits']: words * width,
      // Curve25519's few constants are mostly zeros.
      [segments > 4 ? 'deepConstants' : 'constants']: curve === CURVE25519 ? 0 : 8 * width,
      readPorts: width,
    },
    flipFlops: (inLuts ? 4 : 2) * width + 13,
  };
}

function pathsOf(shape: Shape): CostModel['paths'] {
  const { width, limbs, stages } = shape;
  const isKaratsuba = shape.method === 'karatsuba';
  const tiles = { dsp: DSP_NS, differences: isKaratsuba ? 1.5 : 0 };
  const diagonals = { [isKaratsuba ? 'facingTiles' : 'diagonals']: 1 + Math.log2(limbs) };
  const wide = { wideCarry: 2 * width * CARRY_NS_PER_BIT };
  const rows = { rows: 3 * LEVEL_NS, ...wide };
  const column = { column: 2 * LEVEL_NS, ...wide };
  const byStages: Terms[][] = [
    [{ ...tiles, ...diagonals, ...rows, ...column }],
    [
      { ...tiles, ...diagonals },
      { ...rows, ...column },
    ],
    [{ ...tiles, ...diagonals }, rows, column],
    [tiles, diagonals, rows, column],
  ];
  const paths = byStages[stages - 1].map((terms) => [Object.keys(terms).join('+'), terms]);
  const others = { reducer: { reducer: 5 * LEVEL_NS, carry: width * CARRY_NS_PER_BIT } };
  return Object.fromEntries(
    [...paths, ...Object.entries(others)].map(([name, terms]) => [
      name,
      { register: REGISTER_NS, ...(terms as Terms) },
    ]),
  );
}

/** @param instructions those of all operations. */
export function costModelOf(shape: Shape, instructions: number, registers: number): CostModel {
  const { width, segments, multipliers, dspEach } = shape;
  const words = 2 ** indexBits(segments);
  const blocks: CostBlock[] = [
    {
      id: 'multiplier',
      label: 'Word multipliers',
      kind: 'multiplier',
      modules: ['prime_word_multiplier'],
      ...wordMultiplier(shape),
    },
    columnBlock(shape),
    {
      id: 'adder',
      label: 'Adder',
      kind: 'adder',
      modules: ['prime_adder'],
      logic: { adder: 3 * width + 50 },
      flipFlops: width + 19 + TAG_BITS.result,
    },
    {
      id: 'reducer',
      label: 'Reducer',
      kind: 'reduction',
      modules: ['prime_reducer'],
      logic: { reducer: 4 * width + 10 },
      flipFlops: (segments + 1) * (width + TAG_BITS.result + 1) + 3,
    },
    storageBlock(shape, registers),
    {
      id: 'bus',
      label: 'Bus',
      kind: 'bus',
      modules: ['prime_bus'],
      logic: { bus: segments * width + 15 },
      flipFlops: segments * width + 10,
    },
    {
      id: 'control',
      label: 'Program and control',
      kind: 'control',
      modules: [],
      logic: { program: 1.5 * instructions, control: 150, buses: width * (1.5 + multipliers / 4) },
      flipFlops:
        2 * (TAG_BITS.instruction + TAG_BITS.operand) +
        3 * indexBits(instructions) +
        24 -
        (shape.curve === CURVE25519 ? 12 : 0),
    },
  ];
  return {
    blocks,
    paths: pathsOf(shape),
    memoryBits: words * width * (registers + 10 * multipliers),
    dsp: dspEach * multipliers,
    blockRams: shape.memory === 'blocks' ? 2 * Math.ceil(width / BLOCK_RAM_WIDTH) : 0,
    multiplier: null,
    checksPoint: true,
  };
}
