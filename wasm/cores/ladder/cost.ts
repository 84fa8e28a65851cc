/** The ladder's area and delay, counted from its program's registers and wires. */
import type { BinaryField } from '../../math/field';
import { indexBits } from '../../microcode';
import type { CostBlock, CostModel, Terms } from '../cost-model';
import { lutDelay, REGISTER_NS, sum } from '../shared/delays';
import { cascadeCost, squarerCost } from '../shared/field-logic';
import type { FieldMultiplier } from '../shared/field-multiplier';
import type { Compilation } from './compile';
import { OPERANDS } from './listings';
import type { Outline } from './program';

/** One LUT picks among four sources. */
const MUX_LEVEL_NS = lutDelay(6);
const LUTS_PER_WIRE = 0.35;
const ADDER_NS = lutDelay(2);

/** The logic in the multiplier's first and last cycles. It steers the cuts, so it ignores the listing. */
export function aroundMultiplier(field: BinaryField, chained: boolean): [Terms, Terms] {
  const before: Terms = chained
    ? { multiplexer: 3 * MUX_LEVEL_NS, squarer: squarerCost(field).delayNs }
    : { multiplexer: 1.5 * MUX_LEVEL_NS };
  return [before, { multiplexer: 1.5 * MUX_LEVEL_NS, adder: ADDER_NS }];
}

/** Only the step's wires are counted one by one. The other sections add about so many. */
function otherWires({ units, registers }: Outline): number {
  return 13 + 2.5 * units.multipliers + 0.8 * registers + (units.cascade > 1 ? 3 : 0);
}

function controlBlock(compiled: Compilation, bits: number, skipsZeros: boolean): CostBlock {
  const { registers, units, flags, squarers, adders } = compiled.outline();
  const { setup, swap, step, convert, invert } = compiled.schedules;
  const sections = [setup, swap ?? step, step, convert, invert];
  // A word changes when an operation starts, stores its result, or has ended.
  const words = sum(sections.map(({ length, slots }) => Math.min(length, 1.5 * slots.length)));
  const muxes = squarers + 2 * (units.multipliers + adders) + 1 + registers;
  const selectBits = Math.round(1.75 * muxes);
  const repeatBits = indexBits(Math.max(...convert.slots.map(({ timing }) => timing.latency)));
  const starts = units.interval > 1 ? units.multipliers : 0;
  const counts = units.cascade > 1 ? indexBits(units.cascade + 1) : 0;
  const wordBits = 5 + 2 * indexBits(words) + repeatBits + selectBits + registers + starts + counts;
  return {
    id: 'control',
    label: 'Sequencer and key',
    kind: 'control',
    modules: ['ladder_sequencer', 'key_scanner'],
    logic: { rom: (wordBits * words) / 40, key: bits * (skipsZeros ? 1 : 0.4) + 20 },
    flipFlops: wordBits - 2 + 2 * flags.length + 1 + bits + indexBits(bits + 1) + 2,
  };
}

export function costModelOf(
  field: BinaryField,
  compiled: Compilation,
  multiplier: FieldMultiplier,
  { chained, skipsZeros }: { chained: boolean; skipsZeros: boolean },
): CostModel {
  const { bits } = field;
  const outline = compiled.outline();
  const { units, squarers, adders, registers } = outline;
  const stepWires = sum([...compiled.step().wiring.values()].map((ways) => ways.length));
  const squarer = squarerCost(field);
  const cascade = units.cascade > 1 ? cascadeCost(field, units.cascade) : { luts: 0, delayNs: 0 };
  const throughMuxes = { register: REGISTER_NS, multiplexer: 2.5 * MUX_LEVEL_NS };
  return {
    blocks: [
      multiplier.block(units.multipliers),
      {
        id: 'squarers',
        label: squarers > 1 || cascade.luts > 0 ? 'Squarers' : 'Squarer',
        kind: 'squarer',
        modules: ['field_square', 'square_cascade'],
        logic: { squarer: squarers * squarer.luts, cascade: cascade.luts },
        flipFlops: 0,
      },
      {
        id: 'multiplexers',
        label: 'Multiplexers',
        kind: 'bus',
        modules: ['ladder_mux'],
        logic: { multiplexer: bits * LUTS_PER_WIRE * (stepWires + otherWires(outline)) },
        flipFlops: 0,
      },
      {
        id: 'registers',
        label: 'Registers and adders',
        kind: 'storage',
        modules: [],
        logic: { adder: bits * (adders + 0.2) + 5 },
        flipFlops: bits * (OPERANDS.length + registers),
      },
      controlBlock(compiled, bits, skipsZeros),
    ],
    paths: {
      ...multiplier.paths(...aroundMultiplier(field, chained)),
      squarer: { ...throughMuxes, squarer: squarer.delayNs },
      cascade: { ...throughMuxes, multiplexer: 2 * MUX_LEVEL_NS, cascade: cascade.delayNs },
      sequencer: { register: REGISTER_NS, sequencer: 4 * MUX_LEVEL_NS },
    },
    memoryBits: 0,
    multiplier: multiplier.gates,
    outside: ['Checking that the point is on the curve'],
  };
}
