/**
 * The order in which a segment multiplier forms its partial products. The result register only
 * shifts up, so products are added from the top down; among those at one position, the order that
 * moves the input accumulators least is found by exhaustive search.
 */
import { memoise } from '#base';
import type { PartialProduct, SegmentStep } from '#design';

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Equations 6 and 7 of Ernst et al., with the terms that cancel taken out. */
function offsetsOf(first: number, last: number, segments: number): number[] {
  const centre = first + last;
  const offsets = [first === 0 ? centre : centre - 1, last === segments - 1 ? centre : centre + 1];
  return [...new Set(offsets)];
}

/** In the order of the formula: single segments first, then pairs, and so on. */
export const partialProducts = memoise((segments: number): readonly PartialProduct[] =>
  range(0, segments - 1).flatMap((extra) =>
    range(0, segments - 1 - extra).map((first) => {
      const last = first + extra;
      const label = range(first, last).join('');
      return { first, last, label, offsets: offsetsOf(first, last, segments) };
    }),
  ),
);

/** Where the result register may stand when the product is added, highest first. */
export function basesOf({ offsets }: PartialProduct, patterns: number): number[] {
  const [base, upper] = offsets;
  // The fourth pattern, 110, is 011 added one shift later.
  return patterns === 4 && upper === base + 1 && base > 0 ? [base, base - 1] : [base];
}

type Move = Pick<SegmentStep, 'segment' | 'load' | 'held'>;

/** The fewest cycles that take the accumulators from one sum to the next; `from` may be none. */
export function movesBetween(from: PartialProduct | undefined, to: PartialProduct): Move[] {
  const wanted = range(to.first, to.last);
  const present = from ? range(from.first, from.last) : [];
  const changes = [
    ...wanted.filter((segment) => !present.includes(segment)).reverse(),
    ...present.filter((segment) => !wanted.includes(segment)),
  ];
  const afresh = wanted.length <= changes.length;
  let held = afresh ? [] : present;
  return (afresh ? wanted.toReversed() : changes).map((segment, index) => {
    held = held.includes(segment) ? held.filter((s) => s !== segment) : [...held, segment].sort();
    return { segment, load: afresh && index === 0, held };
  });
}

/** The cycles of a whole product in this order, with one pipeline stage. */
export function cyclesOfOrder(order: readonly PartialProduct[]): number {
  return order.reduce((cycles, to, index) => cycles + movesBetween(order[index - 1], to).length, 1);
}

interface Plan {
  readonly steps: number;
  readonly order: readonly { product: number; base: number }[];
}

function bestPlan(segments: number, patterns: number): Plan {
  const products = partialProducts(segments);
  const bases = products.map((product) => basesOf(product, patterns));
  // Of equally short orders, trying long sums first gives the one in the paper.
  const candidates = range(0, products.length - 1).reverse();
  const arrivingAt = (base: number): number[] => candidates.filter((p) => bases[p][0] === base);

  /** `base` has had a product; `waiting` may still be added there. */
  const finish = memoise((base: number, waiting: number[], previous: number): Plan => {
    const mayShift = waiting.every((product) => bases[product].includes(base - 1));
    if (base === 0 && waiting.length === 0) return { steps: 0, order: [] };
    const plans = [
      ...choices(base, waiting, previous),
      ...(mayShift ? choices(base - 1, [...waiting, ...arrivingAt(base - 1)], previous) : []),
    ];
    return shortest(plans);
  });
  const choices = (base: number, waiting: number[], previous: number): Plan[] =>
    waiting.map((product) => {
      const others = waiting.filter((other) => other !== product);
      const rest = finish(base, others, product);
      return {
        steps: movesBetween(products[previous], products[product]).length + rest.steps,
        order: [{ product, base }, ...rest.order],
      };
    });
  const shortest = (plans: Plan[]): Plan =>
    plans.reduce((best, plan) => (plan.steps < best.steps ? plan : best), {
      steps: Infinity,
      order: [],
    });

  const top = 2 * segments - 3;
  return shortest(choices(top, arrivingAt(top), -1));
}

/** The cycles that add these products, by index, each with the result register at its `base`. */
export function stepsOfOrder(segments: number, order: Plan['order']): SegmentStep[] {
  const products = partialProducts(segments);
  return order.flatMap(({ product, base }, index) => {
    const previous = order[index - 1];
    const baseBefore = previous?.base ?? base;
    const pattern = products[product].offsets.reduce((bits, at) => bits | (1 << (at - base)), 0);
    const moves = movesBetween(products[previous?.product], products[product]);
    return moves.map((move, count) =>
      count < moves.length - 1
        ? { ...move, product, stall: true, pattern: 0, base: baseBefore, shift: false }
        : { ...move, product, stall: false, pattern, base, shift: base < baseBefore },
    );
  });
}

/** The multiplier's program: one step a cycle, in an order that cannot be beaten. */
export const segmentSteps = memoise((segments: number, patterns: number): readonly SegmentStep[] =>
  stepsOfOrder(segments, bestPlan(segments, patterns).order),
);

export function optimalOrder(segments: number, patterns: number): PartialProduct[] {
  return segmentSteps(segments, patterns)
    .filter(({ stall }) => !stall)
    .map(({ product }) => partialProducts(segments)[product]);
}
