/** The processor's area and delay, counted from the terms and registers of its program. */
import type { CostModel } from '#design';
import {
  cascadeDelay,
  lutCount,
  lutDelay,
  REGISTER_NS,
  squarerCost,
  sum,
  type FieldMultiplier,
} from '#lib';
import type { BinaryField } from '#math';
import { indexBits } from '#microcode';
import { neededTerms, TERMS, type Program } from './plan/assembler';

const STATE_BITS = 4;

/** The constant 1, which is the last term, touches only one bit. */
function wiredTerms(mask: number): number[] {
  return [...Array(TERMS.length - 1).keys()].filter((term) => (mask >> term) & 1);
}

export function costModelOf(
  field: BinaryField,
  program: Program,
  multiplier: FieldMultiplier,
): CostModel {
  const { bits } = field;
  const { cascade, wired, bankWords, words } = program;
  const widths = wired.map((mask) => wiredTerms(mask).length);
  const squarings = wiredTerms(neededTerms(program)).map((term) => term % 3);
  const portSquarers = sum(squarings.map((times) => (times ? squarerCost(field, times).luts : 0)));
  const wordBits = STATE_BITS + indexBits(words.length) + program.distinctBits;
  // Each term enters a sum with its enable.
  const sumDelay = (...indices: number[]): number =>
    lutDelay(2 * Math.max(...indices.map((index) => widths[index])));
  const reading = lutDelay(6);
  const writing = sumDelay(3, 4) + lutDelay(5);
  return {
    blocks: [
      multiplier.block(),
      {
        id: 'squarers',
        label: 'Quads and squarers',
        kind: 'squarer',
        modules: ['square_cascade', 'field_square'],
        logic: {
          squarer:
            cascade.length * squarerCost(field, cascade.squaringsPerLink).luts + portSquarers,
          taps: bits * lutCount(2 * cascade.length),
        },
        flipFlops: 0,
      },
      {
        id: 'sums',
        label: 'Selection and sums',
        kind: 'adder',
        modules: ['quad_sum'],
        logic: { sum: bits * sum(widths.map((terms) => lutCount(2 * terms))) },
        flipFlops: 0,
      },
      {
        id: 'banks',
        label: 'Register banks',
        kind: 'storage',
        modules: [],
        // Two read ports and a write multiplexer for each bank, and the tests for zero.
        logic: { bank: bits * (3 * bankWords.length + 0.8) + 15 },
        flipFlops: bits * sum(bankWords) + 2,
      },
      {
        id: 'control',
        label: 'Sequencer and key',
        kind: 'control',
        modules: ['quad_sequencer', 'key_scanner'],
        logic: { rom: wordBits * (1.5 + words.length / 55), key: 0.9 * bits + 12 },
        flipFlops: wordBits + bits + indexBits(bits + 1) + 3,
      },
    ],
    paths: {
      ...multiplier.paths(
        { selection: reading + sumDelay(0, 1), squarer: squarerCost(field, 2).delayNs },
        { selection: writing },
      ),
      cascade: {
        register: REGISTER_NS,
        aroundCascade: reading + sumDelay(2) + writing,
        cascade: cascadeDelay(field, cascade.length, cascade.squaringsPerLink),
        taps: lutDelay(2 * cascade.length),
      },
    },
    memoryBits: 0,
    multiplier: multiplier.gates,
  };
}
