/** The closed forms of Järvinen and Skyttä, for 163 bits and one pipeline register. */

const BITS = 163;
/** The mean number of non-zero digits of a τ-NAF, which the paper does not round. */
const WEIGHT = BITS / 3;

export interface PaperDesign {
  readonly koblitz: boolean;
  readonly processors: number;
  readonly multipliers: number;
  readonly digit: number;
  /** The processors share one scalar: cyclically on a Koblitz curve, else by windows. */
  readonly shared: boolean;
}

/** So many products and so many other cycles. */
type Latency = readonly [products: number, cycles: number];

interface Sequences {
  /** For each key bit, or non-zero digit, but the first. */
  readonly each: Latency;
  readonly once: Latency;
}

/** Table II, by the number of multipliers. The paper has no sequences for the other numbers. */
const GENERIC: Readonly<Record<number, Sequences>> = {
  1: { each: [6, 29], once: [19, 100] },
  2: { each: [3, 27], once: [15, 99] },
  4: { each: [2, 26], once: [13, 97] },
};
const KOBLITZ: Readonly<Record<number, Sequences>> = {
  1: { each: [8, 47], once: [11, 71] },
  2: { each: [5, 50], once: [10, 71] },
  3: { each: [4, 49], once: [10, 71] },
};
const AFFINE_ADDITION: Latency = [11, 71];

export function multiplierCounts(koblitz: boolean): number[] {
  return Object.keys(koblitz ? KOBLITZ : GENERIC).map(Number);
}

/** Equation 5. */
export function productCycles(digit: number): number {
  return Math.ceil(BITS / digit) + 2;
}

/** Equation 17, in adaptive logic modules (ALMs). */
export function multiplierAlms(digit: number): number {
  return 177 * digit + 407;
}

/** Equation 18. */
export function processorAlms({ multipliers, digit }: PaperDesign): number {
  return multipliers * multiplierAlms(digit) + 730;
}

/** Equation 7, with one converter on a Koblitz curve. */
export function acceleratorAlms(design: PaperDesign): number {
  return design.processors * processorAlms(design) + (design.koblitz ? 928 : 0) + 233;
}

function criticalPath(design: PaperDesign, measure: (latency: Latency) => number): number {
  const { koblitz, multipliers, processors, shared } = design;
  const { each, once } = (koblitz ? KOBLITZ : GENERIC)[multipliers];
  const parts = shared ? processors : 1;
  const whole = koblitz ? WEIGHT : BITS;
  const longestPart = parts > 1 ? Math.ceil(whole / parts) : whole;
  const levels = Math.ceil(Math.log2(parts));
  return Math.round(
    (longestPart - 1) * measure(each) + measure(once) + levels * measure(AFFINE_ADDITION),
  );
}

/** Table II: the cycles of k·P, without the τ-NAF conversion. */
export function kpCycles(design: PaperDesign): number {
  return criticalPath(
    design,
    ([products, cycles]) => products * productCycles(design.digit) + cycles,
  );
}

/** Tables V and VI: the products on the critical path. */
export function kpProducts(design: PaperDesign): number {
  return criticalPath(design, ([products]) => products);
}

/** Table VI: the products that the last window's base point takes, by repeated doubling. */
export function precomputationProducts(processors: number): number {
  return processors === 1 ? 0 : 5 * (processors - 1) * Math.ceil(BITS / processors) + 11;
}
