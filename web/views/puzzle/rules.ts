/** Which orders of the partial products the segment multiplier's datapath allows. */
import type { PartialProduct } from '#design';
import { basesOf, partialProducts } from '#lib';

export interface Placement {
  /** An index into the products, in the order of the formula. */
  readonly product: number;
  /** Where the result register stands as it is added. */
  readonly base: number;
}

export interface Rules {
  readonly segments: number;
  readonly patterns: number;
}

/** The products outside `placed` that are lost if the result register shifts on from `base`. */
function strandedAt(
  { segments, patterns }: Rules,
  placed: readonly number[],
  base: number,
): PartialProduct[] {
  return partialProducts(segments).filter(
    (product, index) => !placed.includes(index) && Math.min(...basesOf(product, patterns)) >= base,
  );
}

/**
 * Finds a base for each product of a whole or partial order, shifting as late as possible. The
 * register shifts by one segment at a time, and only while a product is added. Null if none fits.
 */
export function place(rules: Rules, order: readonly number[]): Placement[] | null {
  const products = partialProducts(rules.segments);
  const top = 2 * rules.segments - 3;
  const deadEnds = new Set<string>();
  function from(index: number, base: number): Placement[] | null {
    if (index === order.length) return [];
    if (deadEnds.has(`${index} ${base}`)) return null;
    const product = order[index];
    const mayShift = index > 0 && strandedAt(rules, order.slice(0, index), base).length === 0;
    for (const next of basesOf(products[product], rules.patterns)) {
      const rest = (next === base || (mayShift && next === base - 1)) && from(index + 1, next);
      if (rest) return [{ product, base: next }, ...rest];
    }
    deadEnds.add(`${index} ${base}`);
    return null;
  }
  const usesEachOnce = new Set(order).size === order.length && order.every((p) => p in products);
  return usesEachOnce ? from(0, top) : null;
}

/** The products that may follow a partial order. */
export function allowedAfter(rules: Rules, order: readonly number[]): number[] {
  return [...partialProducts(rules.segments).keys()].filter((product) =>
    place(rules, [...order, product]),
  );
}
