/** Correlation power analysis: the key from its top bit down, each guess resting on those before. */
import type { Observed } from './attacker';
import { noiseSource } from './trace-set';

/** The standard deviations for which the traces needed are worked out. */
const NOISE_LEVELS = [5, 10, 15, 20, 30, 40, 60];
/** A guess that changed among the last of the traces might change again with a few more. */
const SETTLED_SHARE = 0.8;

interface BitGuess {
  readonly bit: 0 | 1;
  /** Pearson's coefficient between prediction and trace, for a 0 and for a 1: the mean over the stores. */
  readonly correlations: readonly [number, number];
}

export interface Recovery {
  readonly guesses: readonly BitGuess[];
  /** For each level of noise, the fewest traces from which on all guesses so far stay the same; null if there are too few. */
  readonly needed: readonly { readonly noise: number; readonly traces: number | null }[];
}

/** All the traces, wherever they are kept. */
export interface Witness {
  readonly steps: number;
  readonly stores: number;
  /** That of the traces as they are, and the seed of any that is added. */
  readonly noise: number;
  readonly seed: number;
  observe(step: number, before: 0 | 1): Promise<Observed>;
}

/** Running sums of one prediction x against the samples y. */
class Fit {
  private count = 0;
  private x = 0;
  private y = 0;
  private xx = 0;
  private yy = 0;
  private xy = 0;

  add(x: number, y: number): void {
    this.count++;
    this.x += x;
    this.y += y;
    this.xx += x * x;
    this.yy += y * y;
    this.xy += x * y;
  }

  get correlation(): number {
    const { count, x, y, xx, yy, xy } = this;
    const spread = (xx - (x * x) / count) * (yy - (y * y) / count);
    return spread > 0 ? (xy - (x * y) / count) / Math.sqrt(spread) : 0;
  }

  /**
   * By how much the samples scatter less once the prediction is taken off them. Unlike the
   * correlation, this also judges a prediction that is the same for all points, as above the key's first 1.
   */
  get explained(): number {
    const { count, x, y, xx, xy } = this;
    return 2 * (xy - (x * y) / count) - (xx - (x * x) / count);
  }
}

/** With all the traces, and the fewest from which on the guess is the same. */
function judge(
  { measured, predicted }: Observed,
  stores: number,
  extraNoise: () => number,
): BitGuess & { settled: number } {
  const [zero, one] = [0, 1].map(() => Array.from({ length: stores }, () => new Fit()));
  let [bit, settled]: [0 | 1, number] = [0, 1];
  for (let first = 0; first < measured.length; first += stores) {
    let lead = 0;
    for (let store = 0; store < stores; store++) {
      const sample = measured[first + store] + extraNoise();
      zero[store].add(predicted[0][first + store], sample);
      one[store].add(predicted[1][first + store], sample);
      lead += one[store].explained - zero[store].explained;
    }
    if (lead > 0 !== (bit === 1)) [bit, settled] = [lead > 0 ? 1 : 0, first / stores + 1];
  }
  const mean = (fits: Fit[]): number =>
    fits.reduce((sum, fit) => sum + fit.correlation, 0) / stores;
  return { bit, settled, correlations: [mean(zero), mean(one)] };
}

/** Gives what is known after each bit. */
export async function* recoverKey(witness: Witness): AsyncGenerator<Recovery> {
  const { steps, stores, noise, seed } = witness;
  const levels = [noise, ...NOISE_LEVELS.filter((level) => level > noise)];
  let { guesses, needed }: Recovery = {
    guesses: [],
    needed: levels.map((level) => ({ noise: level, traces: 1 })),
  };
  for (let step = 0; step < steps; step++) {
    const observed = await witness.observe(step, guesses.at(-1)?.bit ?? 0);
    const { bit, correlations } = judge(observed, stores, () => 0);
    const count = observed.measured.length / stores;
    guesses = [...guesses, { bit, correlations }];
    needed = needed.map(({ noise: level, traces }) => {
      if (traces === null) return { noise: level, traces };
      const [draw, extra] = [noiseSource(seed, 2, step), Math.sqrt(level ** 2 - noise ** 2)];
      const noisier = judge(observed, stores, () => extra * draw());
      const isSettled = level === noise || noisier.settled <= SETTLED_SHARE * count;
      const holds = noisier.bit === bit && isSettled;
      return { noise: level, traces: holds ? Math.max(traces, noisier.settled) : null };
    });
    yield { guesses, needed };
  }
}
