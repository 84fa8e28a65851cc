/** One link of an addition chain: `to = from + by`, where `by` is `from` or 1. */
export interface ChainStep {
  readonly from: number;
  readonly by: number;
  readonly to: number;
}

/** The left-to-right binary chain from 1 to `target`, which Itoh-Tsujii inversion follows. */
export function additionChain(target: number): ChainStep[] {
  const steps: ChainStep[] = [];
  let reached = 1;
  const extend = (by: number): void => {
    steps.push({ from: reached, by, to: reached + by });
    reached += by;
  };
  for (const bit of target.toString(2).slice(1)) {
    extend(reached);
    if (bit === '1') extend(1);
  }
  return steps;
}

/** Square so many times, then multiply by a^(2^ones − 1) unless `ones` is 0. */
export interface PowerStep {
  readonly squarings: number;
  readonly ones: number;
}

/**
 * How to go on to a^exponent from the exponent's leading run of ones. The chain of that run has
 * made the powers for shorter runs, and the later runs are pieced together from those.
 */
export function powerChain(exponent: bigint): { leadingOnes: number; rest: PowerStep[] } {
  const [leading, ...runs] = exponent.toString(2).match(/0*1+|0+/g)!;
  const lengths = [1, ...additionChain(leading.length).map(({ to }) => to)];
  const rest: PowerStep[] = [];
  for (const run of runs) {
    let left = run.replaceAll('0', '').length;
    let zeros = run.length - left;
    do {
      const ones = lengths.findLast((length) => length <= left) ?? 0;
      rest.push({ squarings: zeros + ones, ones });
      [left, zeros] = [left - ones, 0];
    } while (left > 0);
  }
  return { leadingOnes: leading.length, rest };
}
