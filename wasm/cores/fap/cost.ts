/** The structure of the RTL, counted. Each term is a first guess in 6-input LUTs or nanoseconds. */
import type { CostBlock, CostModel, Terms } from '#design';
import { squarerCost } from '#lib';
import { maxTauDigits } from '#math';
import { indexBits } from '#microcode';
import { indices, partnersOf, type Architecture } from './parameters';
import { SHIFT_BITS, type Program } from './plan/program';
import { counterBits } from './plan/rom';

/** The fan-in of a level of `xor_tree`, and the rows in a group of `f_blocks`. */
const FAN_IN = 6;

const scaled = (terms: Terms, count: number): Terms =>
  Object.fromEntries(Object.entries(terms).map(([name, value]) => [name, value * count]));

/** The words that enter each level of an F-block's `xor_tree`, down to its one output. */
function treeLevels(bits: number): number[] {
  const levels = [Math.ceil(bits / FAN_IN)];
  while (levels.at(-1)! > 1) levels.push(Math.ceil(levels.at(-1)! / FAN_IN));
  return levels;
}

function multiplierBlock(fap: Architecture): CostBlock {
  const { bits, digit, stages, steps, basis } = fap;
  const count = fap.processors * fap.multipliers;
  const levels = treeLevels(bits);
  const cutBits = indices(stages - 1).reduce((sum, cut) => sum + (levels[cut] ?? 1), 0);
  const logic = {
    fRows: digit * bits * 0.4,
    fTerms: digit * bits * basis.type * 0.2,
    // With all bits at once, the operands need not rotate.
    operandRegisters: (steps > 1 ? 2 * bits : 0) + 2 * indexBits(steps + 1),
  };
  return {
    id: 'multipliers',
    label: 'Multipliers',
    kind: 'multiplier',
    modules: ['massey_omura'],
    logic: scaled(logic, count),
    flipFlops: count * (3 * bits + digit * cutBits + indexBits(steps + 1) + stages),
  };
}

function processorBlocks(fap: Architecture, program: Program): CostBlock[] {
  const { bits, processors, koblitz } = fap;
  const { pcBits, idleBits } = counterBits(program);
  // Synthesis drops the bits of an address or a count that the program never sets.
  const shiftBits = koblitz ? SHIFT_BITS : Math.min(SHIFT_BITS, indexBits(bits >> 1) + 1);
  const instructionBits = 3 + 4 + 3 * indexBits(program.storageWords) + shiftBits + 1;
  const stateBits = 4 + 4 + (koblitz ? fap.gapBits : 1);
  return [
    {
      id: 'squarers',
      label: 'Squarers',
      kind: 'squarer',
      modules: ['normal_squarer'],
      logic: { rotator: processors * bits * 3 },
      flipFlops: fap.stages > 1 ? processors * (bits + 3) : 0,
    },
    {
      id: 'storage',
      label: 'Storage',
      kind: 'storage',
      modules: ['fap_storage'],
      logic: scaled(
        {
          ramColumns: bits,
          ramBits: (bits * program.storageWords) / 32,
          ramDecoders: program.storageWords / 8,
        },
        processors,
      ),
      flipFlops: 0,
    },
    {
      id: 'control',
      label: 'Control',
      kind: 'control',
      modules: ['fap_control', 'fap_sequencer'],
      logic: scaled({ rom: program.romWords, controller: koblitz ? 90 : 50 }, processors),
      flipFlops: processors * (pcBits + idleBits + instructionBits + stateBits),
    },
  ];
}

/** The entries of one `fap_digit_stack`. */
function stackDepth({ bits, split, processors, window }: Architecture): number {
  const mostNonzero = Math.ceil(maxTauDigits(split === 'window' ? window : bits) / 2);
  return 1 + (split === 'cyclic' ? Math.ceil(mostNonzero / processors) : mostNonzero);
}

const stackBits = (fap: Architecture): number =>
  fap.koblitz ? fap.processors * stackDepth(fap) * (fap.gapBits + 1) : 0;

function scalarBlock(fap: Architecture): CostBlock {
  const { bits, processors, converters, window } = fap;
  const block = { id: 'scalar', kind: 'reduction' } as const;
  if (!fap.koblitz) {
    const counter = indexBits(window + 1);
    return {
      ...block,
      label: 'Key registers',
      modules: ['fap_key_register'],
      logic: { keyRegisters: processors * (window + 2 * counter) },
      flipFlops: processors * (window + counter),
    };
  }
  const converterBits = 5 * bits + indexBits(maxTauDigits(bits)) + 13;
  const dealerBits = processors + (fap.split === 'window' ? indexBits(window + 1) : 0);
  return {
    ...block,
    label: 'τ-NAF converters',
    modules: ['fap_recoder'],
    logic: {
      dividers: converters * (4 * bits + 50),
      stacks: processors * 60,
      stackBits: stackBits(fap) / 32,
    },
    flipFlops:
      converters * converterBits +
      processors * (2 * indexBits(stackDepth(fap)) + fap.gapBits) +
      dealerBits,
  };
}

/** Adders, the multiplexers at each storage's write port, the combining tree and the host's port. */
function busBlock(fap: Architecture): CostBlock {
  const { bits, processors, multipliers, scalars, split } = fap;
  const branches = indices(processors).filter((each) => partnersOf(fap, each).length > 0).length;
  const links = split === 'none' ? 0 : processors - 1;
  return {
    id: 'buses',
    label: 'Adders and buses',
    kind: 'bus',
    modules: [],
    logic: {
      writePorts: processors * (2 * bits + 20),
      productPorts: processors * (multipliers - 1) * bits * 0.4,
      resultPorts: (scalars + links) * bits * 0.8,
    },
    flipFlops: 1 + 3 * processors + 5 * branches,
  };
}

function pathsOf(fap: Architecture): CostModel['paths'] {
  const rowLevels = Math.log2(fap.basis.type) + 1 + Math.log2(FAN_IN);
  const treeDepth = fap.stages === 1 ? Math.log2(fap.bits / FAN_IN) : 0;
  return {
    'F-block': { registers: 0.4, fBlockLevels: 0.2 * (rowLevels + Math.max(0, treeDepth)) },
    'Storage, squarer, storage': { storageLoop: fap.stages > 1 ? 2.2 : 3.2 },
    Control: { controlLoop: 2.6 + 0.1 * fap.processors },
  };
}

function basisBlock({ bits, curve }: Architecture): CostBlock {
  return {
    id: 'basis',
    label: 'Basis converter',
    kind: 'bus',
    modules: ['basis_converter'],
    logic: { basisConverter: 3 * bits + squarerCost(curve.field).luts + 10 },
    flipFlops: 2 * bits + indexBits(bits + 1) + 1,
  };
}

function tableBlock({ bits, processors }: Architecture): CostBlock {
  return {
    id: 'points',
    label: 'Precomputed points',
    kind: 'storage',
    modules: ['fap_point_table'],
    logic: { tablePort: 1.5 * bits + 15, tableBits: (2 * processors * bits) / 32 },
    flipFlops: indexBits(2 * processors) + 1,
  };
}

export function costModelOf(fap: Architecture, program: Program, op = 'kp'): CostModel {
  const { bits, processors } = fap;
  const arithmetic = {
    blocks: [
      multiplierBlock(fap),
      ...processorBlocks(fap, program),
      basisBlock(fap),
      busBlock(fap),
    ],
    paths: pathsOf(fap),
    memoryBits: processors * program.storageWords * bits,
    multiplier: null,
  };
  if (op !== 'kp') return arithmetic;
  const tableBits = fap.precomputed ? 2 * processors * (bits + 1) : 0;
  return {
    ...arithmetic,
    blocks: [...arithmetic.blocks, scalarBlock(fap), ...(fap.precomputed ? [tableBlock(fap)] : [])],
    memoryBits: arithmetic.memoryBits + stackBits(fap) + tableBits,
    ...(fap.precomputed && { assumes: 'A fixed base point' }),
  };
}
