/** The multi-segment schedule in words. */
import type { PartialProduct, SegmentStep } from '#design';

export interface Plan {
  readonly segments: number;
  readonly products: readonly PartialProduct[];
  readonly steps: readonly SegmentStep[];
}

export function count(amount: number, thing: string): string {
  return `${amount} ${thing}${amount === 1 ? '' : 's'}`;
}

export function productName({ label }: PartialProduct): string {
  return `P_{${label}}`;
}

/** Ways to write a sum of segments, from the fullest to the shortest. */
export function sumsOf(operand: string, held: readonly number[]): string[] {
  const terms = held.map((segment) => `${operand}_{${segment}}`);
  return [terms.join(' ⊕ '), terms.join('⊕'), `⊕ ${operand}_{${held.join(',')}}`];
}

export function factorsOf({ label }: PartialProduct): string {
  const sums = ['A', 'B'].map((operand) => sumsOf(operand, [...label].map(Number))[1]);
  return sums.map((sum) => (label.length > 1 ? `(${sum})` : sum)).join('·');
}

export function patternName(pattern: number): string {
  return pattern.toString(2).padStart(3, '0');
}

/** The stall at `index` lies between two products. */
export function detourOf(
  { products, steps }: Plan,
  index: number,
): { from: string; to: string; cycles: number } {
  const previous = steps.findLastIndex((step, other) => other < index && !step.stall);
  const next = steps.findIndex((step, other) => other > index && !step.stall);
  return {
    from: previous < 0 ? 'nothing' : products[steps[previous].product].label,
    to: products[steps[index].product].label,
    cycles: next - previous,
  };
}

export function explainStep(plan: Plan, index: number): string {
  const step = plan.steps[index];
  if (step.stall) {
    const { from, to, cycles } = detourOf(plan, index);
    return (
      `Step ${index + 1} stalls: the accumulators take one segment a cycle, and getting from ` +
      `${from} to ${to} takes ${cycles}. This product is thrown away.`
    );
  }
  const product = plan.products[step.product];

  const offsets = `offset${product.offsets.length > 1 ? 's' : ''} ${product.offsets.join(' and ')}`;
  const shift = step.shift ? ', as the result register shifts' : '';
  return `Step ${index + 1}: ${productName(product)} = ${factorsOf(product)} is added at ${offsets} in pattern ${patternName(step.pattern)}${shift}.`;
}
