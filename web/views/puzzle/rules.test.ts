import { expect, test } from 'vitest';
import { optimalOrder, partialProducts, segmentSteps, stepsOfOrder } from '#lib';
import { allowedAfter, place, type Rules } from './rules';

function indices({ segments }: Rules, labels: string): number[] {
  return labels
    .split(' ')
    .map((label) => partialProducts(segments).findIndex((product) => product.label === label));
}

function cyclesOf(rules: Rules, order: number[]): number {
  return stepsOfOrder(rules.segments, place(rules, order)!).length + 1;
}

/** Every game that can be played to its end. One that gets stuck fails the test. */
function games(rules: Rules, order: number[] = []): number[][] {
  if (order.length === partialProducts(rules.segments).length) return [order];
  const allowed = allowedAfter(rules, order);
  if (allowed.length === 0) throw new Error(`Stuck after ${order}`);
  return allowed.flatMap((product) => games(rules, [...order, product]));
}

const FIVE = { segments: 5, patterns: 3 };

test('five segments take the 17 cycles of Ernst et al. at best, in exactly two orders', () => {
  const cycles = games(FIVE).map((order) => cyclesOf(FIVE, order));
  expect(Math.min(...cycles)).toBe(17);
  expect(cycles.filter((count) => count === 17)).toHaveLength(2);
  expect(Math.max(...cycles)).toBeGreaterThan(17);
});

test('the fourth pattern lets 234 wait, which saves the stall', () => {
  const order = indices(FIVE, '4 34 3 23 234 1234 01234 0123 123 2 12 012 01 1 0');
  expect(place(FIVE, order)).toBeNull();
  expect(cyclesOf({ segments: 5, patterns: 4 }, order)).toBe(16);
});

test.each([2, 3, 4])(
  'with %i segments and four patterns no game is stuck or beats the optimum',
  (segments) => {
    const rules = { segments, patterns: 4 };
    const cycles = games(rules).map((order) => cyclesOf(rules, order));
    expect(Math.min(...cycles)).toBe(segmentSteps(segments, 4).length + 1);
  },
);

test.each([3, 4])('the hardware’s order is allowed at every size, with %i patterns', (patterns) => {
  for (let segments = 2; segments <= 8; segments++) {
    const order = optimalOrder(segments, patterns).map((product) =>
      partialProducts(segments).indexOf(product),
    );
    expect(cyclesOf({ segments, patterns }, order)).toBe(
      segmentSteps(segments, patterns).length + 1,
    );
  }
});

test.each(['34', '4 4', '4 3', '4 34 3 23'])('%s is refused', (labels) => {
  expect(place(FIVE, indices(FIVE, labels))).toBeNull();
});
