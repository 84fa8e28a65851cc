/**
 * Cycle counts without simulating. The structure is exact; how often a sum needs correcting and how
 * many steps a division takes depend on the data, so those are means measured on the RTL.
 */
import type { CycleCounts, CycleRange } from '#design';
import { PROGRAM_WORDS } from './assembler';
import { WORD_DIGITS, type Shape } from './shape';
import { termsOf } from './terms';

export type RsdOperationId = 'kp' | 'add' | 'sub' | 'mul' | 'div';

/** Mean cycles of a modular sum: of binary operands, in a point formula, and in a reduction. */
const SUM_CYCLES = { add: 1.92, sub: 1.27, formula: 1.34, reduction: 1.18 };
const MOST_SUM_CYCLES = 3;
const DIVISION_STEPS_PER_BIT = 1.2016;
/** The standard deviation of a division's steps, over the root of the field's size. */
const DIVISION_SPREAD = 0.425;
/** Loading the operands, and noticing that A is 0. */
const DIVISION_OVERHEAD = 2;
/** The scatter of a whole kP about its mean for a given number of additions, generously. */
const KP_TOLERANCE = 0.02;

function sumCycles(mean: number): CycleRange {
  return { mean, min: 1, max: MOST_SUM_CYCLES };
}

function productCycles({ bits, pairs, stages }: Shape): CycleRange {
  const terms = termsOf(bits).length;
  const withSums = (cycles: number): number => pairs ** 2 + stages + terms * cycles;
  return { mean: withSums(SUM_CYCLES.reduction), min: withSums(1), max: withSums(MOST_SUM_CYCLES) };
}

/** The range is five standard deviations each way. */
function divisionCycles({ bits }: Shape): CycleRange {
  const mean = DIVISION_STEPS_PER_BIT * bits + DIVISION_OVERHEAD;
  const reach = 5 * DIVISION_SPREAD * Math.sqrt(bits);
  return { mean, min: Math.floor(mean - reach), max: Math.ceil(mean + reach) };
}

/** The instruction takes one cycle, and each of its steps one more to store its result. */
function pointCycles(shape: Shape, sums: number, products: number): number {
  const steps = sums + products + 1;
  const work = sums * SUM_CYCLES.formula + products * productCycles(shape).mean;
  return 1 + steps + work + divisionCycles(shape).mean;
}

/** Double-and-add on a scalar whose top bit is set: from no other bit set, to all. */
function kpCycles(shape: Shape): CycleRange {
  const { bits } = shape;
  // INI, FIN, doubling infinity and copying P, then two comparisons and two jumps for each bit.
  const control = 8 + 4 * bits;
  const withAdditions = (share: number): number =>
    control + (bits - 1) * (pointCycles(shape, 8, 3) + share * pointCycles(shape, 6, 2));
  return {
    mean: withAdditions(0.5),
    min: Math.floor(withAdditions(0) * (1 - KP_TOLERANCE)),
    max: Math.ceil(withAdditions(1) * (1 + KP_TOLERANCE)),
  };
}

const PREDICTIONS: Record<RsdOperationId, (shape: Shape) => CycleRange> = {
  kp: kpCycles,
  add: () => sumCycles(SUM_CYCLES.add),
  sub: () => sumCycles(SUM_CYCLES.sub),
  mul: productCycles,
  div: divisionCycles,
};

export function predictCycles(shape: Shape, id: RsdOperationId): CycleCounts {
  const range = PREDICTIONS[id](shape);
  const conversion = (3 * shape.bits) / WORD_DIGITS + 1;
  const transfers = id === 'kp' ? PROGRAM_WORDS + 5 + 2 * conversion : 3 + conversion;
  const plus = (extra: number): CycleRange => ({
    mean: Math.round(range.mean * 10) / 10 + extra,
    min: range.min + extra,
    max: range.max + extra,
  });
  return { cycles: plus(0), totalCycles: plus(transfers) };
}
