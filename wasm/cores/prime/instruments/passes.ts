/** The three passes of a product, in the reader's words. */
import type { Pass, Step } from '../plan/steps';

interface PassWords {
  readonly formula: string;
  /** The letters of its two factors, and of what it makes. */
  readonly factors: readonly [left: string, right: string];
  readonly result: string;
}

export const PASS_WORDS: Readonly<Record<Pass, PassWords>> = {
  PassProduct: { formula: 't = a·b', factors: ['a', 'b'], result: 't' },
  PassQuotient: { formula: 'q = t·m′ mod R', factors: ['t', 'm′'], result: 'q' },
  PassSum: { formula: 'u = t + q·m', factors: ['q', 'm'], result: 'u' },
};

/** `a_{1}·b_{2}` */
export function partialName({ pass, factors }: Step): string | undefined {
  return factors?.map((word, side) => `${PASS_WORDS[pass].factors[side]}_{${word}}`).join('·');
}
