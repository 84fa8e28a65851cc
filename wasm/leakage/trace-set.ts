/** A set of power traces. Each row follows from the seed and its index alone, whoever makes it. */
import { randomLcg, randomNormal } from 'd3-random';
import { perObject } from '#base';
import { inputName, randomInputs, type Configuration, type Inputs, type Operation } from '#design';
import { addPoints, SeededRandom, type AffinePoint, type Curve, type Point } from '#math';

export interface TraceSet {
  /** The input that is drawn afresh for each row: one of `variableInputs`, or `none`. */
  readonly vary: string;
  /** The even rows keep the given value, for a test of fixed against random. */
  readonly againstFixed?: boolean;
  /** A protected core gets the given random bits every time, as if its generator had failed. */
  readonly keepsEntropy?: boolean;
  /** The standard deviation, in toggles. */
  readonly noise: number;
  readonly seed: number;
  /** The id of the only block that is counted. */
  readonly block?: string;
}

export const MAX_NOISE = 10_000;
/** A random point is a multiple of the base point by so many bytes. */
const POINT_BYTES = 4;

export function variableInputs({ inputs }: Operation): string[] {
  const kinds = ['operand', 'scalar', 'point', 'bytes'];
  return inputs.filter(({ kind }) => kinds.includes(kind)).map(inputName);
}

export const isFixedRow = ({ againstFixed }: TraceSet, index: number): boolean =>
  Boolean(againstFixed) && index % 2 === 0;

/** Independent for each seed, purpose and index. */
function streamOf(seed: number, purpose: number, index: number): SeededRandom {
  const next = (start: number): number => Number(new SeededRandom(start).bits(52));
  return new SeededRandom(next(next(seed) + purpose) + index);
}

/** d·256^j·G for every byte d. A whole multiplication would take longer than the hardware's run. */
const multiplesOn = perObject((curve: Curve): Point[][] => {
  let unit: Point = curve.base;
  return Array.from({ length: POINT_BYTES }, () => {
    const row: Point[] = [null];
    while (row.length <= 256) row.push(addPoints(curve, row.at(-1)!, unit));
    unit = row.pop()!;
    return row;
  });
});

function randomPoint(curve: Curve, random: SeededRandom): AffinePoint {
  const terms = multiplesOn(curve).map((row) => random.pick(row));
  return terms.reduce((sum, term) => addPoints(curve, sum, term)) ?? curve.base;
}

export function inputsOfTrace(
  { operation, inputs }: Pick<Configuration, 'operation' | 'inputs'>,
  set: TraceSet,
  index: number,
): Inputs {
  const random = streamOf(set.seed, 0, index);
  const drawn = randomInputs(operation.inputs, inputs, random, inputs.k.length);
  const fixed = set.keepsEntropy ? inputs : { ...inputs, entropy: drawn.entropy };
  const { vary } = set;
  if (isFixedRow(set, index)) return fixed;
  if (vary === 'k' || vary === 'a' || vary === 'b' || vary === 'u')
    return { ...fixed, [vary]: drawn[vary] };
  const curve = operation.inputs.find((spec) => spec.kind === 'point')?.curve;
  return vary === 'point' && curve ? { ...fixed, point: randomPoint(curve, random) } : fixed;
}

/** Gaussian, with a standard deviation of 1. @param purpose 1 for a trace's own noise. */
export function noiseSource(seed: number, purpose: number, index: number): () => number {
  return randomNormal.source(
    randomLcg(Number(streamOf(seed, purpose, index).bits(32)) / 2 ** 32),
  )();
}
