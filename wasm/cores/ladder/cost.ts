/** The ladder's area and delay, counted from its program's registers and wires. */
import { perObject } from '#base';
import type { CostBlock, CostModel, Terms } from '#design';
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
import { indexBits, readyAt, type Schedule } from '#microcode';
import type { Compilation } from './plan/compile';
import { LAMBDA, type Blinding } from './plan/protection';

/** One LUT lets one of three sources through. */
const MUX_LEVEL_NS = lutDelay(6);
const ADDER_NS = lutDelay(2);

/** The logic in the multiplier's first and last cycles. It steers the cuts, so it ignores the listing. */
export function aroundMultiplier(field: BinaryField, chained: boolean): [Terms, Terms] {
  const before: Terms = chained
    ? { multiplexer: 3 * MUX_LEVEL_NS, squarer: squarerCost(field).delayNs }
    : { multiplexer: 2 * MUX_LEVEL_NS };
  return [before, { multiplexer: 1.5 * MUX_LEVEL_NS, adder: ADDER_NS }];
}

/**
 * Binding every section is too slow for a chart, so only the step is bound. These lines through
 * fully bound designs give the rest, to a few wires and one select bit.
 */
function multiplexersOf(compiled: Compilation): { ways: number; selectBits: number } {
  const { registers, units, operands } = compiled.outline();
  // Scaling by λ brings each of the four coordinates to a multiplier, and back.
  const scaled = operands.includes(LAMBDA) ? 1 : 0;
  const stepWires = sum([...compiled.step().wiring.values()].map((ways) => ways.length));
  const cascades = units.cascade > 1 ? 1 : 0;
  return {
    ways: stepWires + 3 * registers + 7.5 * units.multipliers + 3 * cascades + 7 * scaled - 17,
    selectBits:
      0.47 * stepWires +
      0.34 * registers +
      3.5 * units.multipliers +
      1.6 * cascades +
      3 * scaled +
      5.4,
  };
}

/** A new control word begins where an operation starts or stores its result, and just after. */
const wordsOf = perObject(({ slots, length }: Schedule): number => {
  const changes = new Set([0]);
  for (const slot of slots) {
    changes.add(slot.start).add(slot.start + 1);
    changes.add(readyAt(slot) - 1).add(readyAt(slot));
  }
  changes.delete(length);
  return changes.size;
});

function controlBlock(compiled: Compilation, bits: number, skipsZeros: boolean): CostBlock {
  const { registers, units, flags } = compiled.outline();
  const { setup, swap, step, convert, invert } = compiled.schedules;
  const firstStep = step.length > step.period ? [step] : [];
  const words =
    8 + sum([setup, ...(swap ? [swap] : firstStep), step, convert, invert].map(wordsOf));
  const repeatBits = indexBits(Math.max(...convert.slots.map(({ timing }) => timing.latency)));
  const starts = units.interval > 1 ? units.multipliers : 0;
  const counts = units.cascade > 1 ? indexBits(units.cascade + 1) : 0;
  const inForce = 3 + repeatBits + flags.length + registers + starts + counts;
  // The fetched word also holds the selections, and a second set for those that a flag steers.
  const wordBits = inForce + 1.5 * multiplexersOf(compiled).selectBits;
  const keyIndexBits = indexBits(bits + 1);
  const keyFlipFlops = bits + keyIndexBits + 4 + (skipsZeros ? 0 : 2 ** (keyIndexBits >> 1));
  return {
    id: 'control',
    label: 'Sequencer and key',
    kind: 'control',
    modules: ['ladder_sequencer', 'key_scanner'],
    logic: { rom: wordBits * (1.5 + words / 55), key: bits * (skipsZeros ? 0.9 : 0.35) + 12 },
    // Synthesis drops the ROM's constant columns, and merges equal ones.
    flipFlops: 0.8 * (wordBits + inForce) + indexBits(words + 1) + 2 * flags.length + keyFlipFlops,
  };
}

/** Loading, turning or shifting takes a LUT for each bit. */
function blindingBlock({ keyBits, factorBits, word }: Blinding, bits: number): CostBlock {
  return {
    id: 'blinding',
    label: 'Blinding and masks',
    kind: 'control',
    modules: ['ladder_blinder', 'ladder_masks'],
    logic: { blinding: 2.3 * bits + 2 * factorBits + word + 15 },
    flipFlops: 3 * bits + 3 * factorBits + keyBits + indexBits(keyBits) + 4,
  };
}

export function costModelOf(
  field: BinaryField,
  compiled: Compilation,
  multiplier: FieldMultiplier,
  { chained, skipsZeros }: { chained: boolean; skipsZeros: boolean },
): CostModel {
  const { bits } = field;
  const { units, operands, squarers, adders, registers } = compiled.outline();
  const { blinding } = compiled.schedules;
  const squarer = squarerCost(field);
  const links = units.cascade > 1 ? units.cascade : 0;
  const stages = units.stride ? Math.ceil(links / units.stride) : 0;
  const stageLinks = units.stride || links;
  const { ways } = multiplexersOf(compiled);
  return {
    blocks: [
      multiplier.block(units.multipliers),
      {
        id: 'squarers',
        label: squarers > 1 || links > 0 ? 'Squarers' : 'Squarer',
        kind: 'squarer',
        modules: ['field_square', 'square_cascade', 'ladder_cascade'],
        logic: {
          squarer: (squarers + links) * squarer.luts,
          taps: bits * lutCount(2 * (links + stages)),
        },
        flipFlops: stages * (bits + indexBits(links + 1)),
      },
      {
        id: 'multiplexers',
        label: 'Multiplexers',
        kind: 'bus',
        modules: ['ladder_mux'],
        logic: { multiplexer: 0.45 * bits * ways, selects: 0.8 * ways },
        flipFlops: ways,
      },
      {
        id: 'registers',
        label: 'Registers and adders',
        kind: 'storage',
        modules: [],
        logic: { adder: bits * (adders + 0.2) + 5 },
        flipFlops: bits * (operands.length + registers) + Math.ceil(bits / 16),
      },
      controlBlock(compiled, blinding?.keyBits ?? bits, skipsZeros),
      ...(blinding ? [blindingBlock(blinding, bits)] : []),
    ],
    paths: {
      ...multiplier.paths(...aroundMultiplier(field, chained)),
      squarer: { register: REGISTER_NS, multiplexer: 2 * MUX_LEVEL_NS, squarer: squarer.delayNs },
      cascade: {
        register: REGISTER_NS,
        multiplexer: (stages ? 1 : 2) * MUX_LEVEL_NS,
        cascade: cascadeDelay(field, stageLinks),
        taps: lutDelay(2 * stageLinks),
      },
      sequencer: { register: REGISTER_NS, control: (skipsZeros ? 3.6 : 2.5) * MUX_LEVEL_NS },
      ...(blinding && {
        blinding: {
          register: REGISTER_NS,
          multiplexer: 2 * MUX_LEVEL_NS,
          carries: 0.04 * blinding.word,
        },
      }),
    },
    memoryBits: 0,
    multiplier: multiplier.gates,
  };
}
