/** Cycle counts from the schedule, for scalars that meet no equal or opposite points. */
import { memoise } from '#base';
import type { CycleRange } from '#design';
import { sum } from '#lib';
import { mask, maxTauDigits, SeededRandom, tauNaf, type TauDigit } from '#math';
import { indices, partnersOf, type Architecture } from '../parameters';
import { MAX_SHIFT, type Program } from './program';

const SAMPLE_SIZE = 200;
/** A combiner sees that both sides have finished, copies x, and copies y. */
const TRANSFER_CYCLES = 3;

/** What one processor has to do with its part of a scalar. */
interface Share {
  /** Non-zero digits, or on a generic curve 1 if any bit is set. */
  readonly weight: number;
  /** Runs of the Frobenius routine. */
  readonly maps: number;
}

/** The positions of each processor's non-zero digits, lowest first. */
export function dealDigits(fap: Architecture, digits: readonly TauDigit[]): number[][] {
  const { split, window } = fap;
  const count = split === 'none' ? 1 : fap.processors;
  const hands = indices(count).map((): number[] => []);
  indices(digits.length)
    .filter((position) => digits[position] !== 0)
    .forEach((position, rank) => {
      const owner = split === 'cyclic' ? rank % count : Math.floor(position / window);
      hands[Math.min(owner, count - 1)].push(position);
    });
  return hands;
}

function digitShares(fap: Architecture, digits: readonly TauDigit[]): Share[] {
  return dealDigits(fap, digits).map((positions) => {
    const gaps = positions.map((position, index) => position - (positions[index - 1] ?? 0));
    const maps = sum(gaps.map((gap) => Math.ceil(gap / MAX_SHIFT)));
    return { weight: positions.length, maps };
  });
}

function bitShares({ split, processors, window }: Architecture, k: bigint): Share[] {
  return indices(split === 'none' ? 1 : processors).map((processor) => ({
    weight: (k >> BigInt(processor * window)) & mask(window) ? 1 : 0,
    maps: 0,
  }));
}

/** A function from shares to `cycles`, with the routines' lengths looked up once. */
function clockOf(fap: Architecture, { routines }: Program): (shares: Share[]) => number {
  const cyclesOf = (...names: string[]): number =>
    sum(names.map((name) => routines.get(name)?.cycles ?? 0));
  const start = 1 + cyclesOf('start');
  const once = cyclesOf('first', 'recover', 'invert', 'affine', 'negate');
  const [step, add, map] = [cyclesOf('step'), cyclesOf('add'), cyclesOf('frobenius')];
  const [take, combine] = [cyclesOf('take'), cyclesOf('compare', 'invert', 'chord')];
  const partners = indices(fap.processors).map((processor) => partnersOf(fap, processor));

  const alone = ({ weight, maps }: Share): number => {
    if (!fap.koblitz) return start + fap.window * step + once;
    return weight === 0 ? start : start + (weight - 1) * add + maps * map + once;
  };
  const gathered = (shares: Share[], processor: number): { end: number; empty: boolean } => {
    let [end, empty] = [alone(shares[processor]), shares[processor].weight === 0];
    for (const partner of partners[processor]) {
      const other = gathered(shares, partner);
      end = Math.max(end, other.end) + TRANSFER_CYCLES;
      if (!other.empty) end += empty ? take : combine;
      empty &&= other.empty;
    }
    return { end, empty };
  };
  return (shares) => gathered(shares, 0).end;
}

export function cyclesForScalar(fap: Architecture, program: Program, k: bigint): number {
  const shares = fap.koblitz ? digitShares(fap, tauNaf(fap.curve, k)) : bitShares(fap, k);
  return clockOf(fap, program)(shares);
}

/** How long a converter is busy after the cycle that writes its scalar. */
export function recodingCycles({ koblitz, bits }: Architecture): number {
  return koblitz ? bits + maxTauDigits(bits) + 1 : 0;
}

const byCurve = ([{ curve }]: [Architecture]): string => curve.name;

const sampledScalars = memoise(({ bits, curve }: Architecture): bigint[] => {
  const random = new SeededRandom(bits);
  return indices(SAMPLE_SIZE).map(() => 1n + random.below(curve.order! - 1n));
}, byCurve);

const sampledDigits = memoise(
  (fap: Architecture): TauDigit[][] => sampledScalars(fap).map((k) => tauNaf(fap.curve, k)),
  byCurve,
);

/** The shares of the same random scalars for every design on a curve. */
const sampleOf = memoise(
  (fap: Architecture): Share[][] =>
    fap.koblitz
      ? sampledDigits(fap).map((digits) => digitShares(fap, digits))
      : sampledScalars(fap).map((k) => bitShares(fap, k)),
  ([{ curve, split, processors }]) => [curve.name, split, split !== 'none' && processors].join(),
);

const meanOf = (counts: readonly number[]): number => Math.round(sum(counts) / counts.length);

/** `batchMean` is for a scalar on every processor, where the slowest ends the run. */
export function sampledCycles(
  fap: Architecture,
  program: Program,
): CycleRange & { batchMean: number } {
  const counts = sampleOf(fap).map(clockOf(fap, program));
  const slowest = indices(SAMPLE_SIZE - fap.scalars + 1).map((first) =>
    Math.max(...counts.slice(first, first + fap.scalars)),
  );
  return {
    mean: meanOf(counts),
    min: Math.min(...counts),
    max: Math.max(...counts),
    batchMean: meanOf(slowest),
  };
}
