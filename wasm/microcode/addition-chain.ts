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
