import { expect, test } from 'vitest';
import { cyclesOfOrder, optimalOrder, partialProducts, segmentSteps } from './segment-order';

const SEGMENTS = [2, 3, 4, 5, 6, 7, 8];

test.each([
  [3, [4, 7, 11, 17, 25, 35, 47]],
  [4, [4, 7, 11, 16, 23, 32, 43]],
])('with %i patterns the shortest orders take %j cycles', (patterns, cycles) => {
  expect(SEGMENTS.map((k) => cyclesOfOrder(optimalOrder(k, patterns)))).toEqual(cycles);
  expect(SEGMENTS.map((k) => segmentSteps(k, patterns).length + 1)).toEqual(cycles);
});

test('five segments go in the order of Fig. 5b of Ernst et al.', () => {
  const labels = optimalOrder(5, 3).map(({ label }) => label);
  expect(labels.join(' ')).toBe('4 34 234 3 23 1234 01234 0123 123 2 12 012 01 1 0');
});

test.each(SEGMENTS)('with %i segments each A_i·B_j ends up at i + j and nowhere else', (k) => {
  for (let i = 0; i < k; i++) {
    for (let j = 0; j < k; j++) {
      const landings = partialProducts(k)
        .filter(({ first, last }) => first <= Math.min(i, j) && Math.max(i, j) <= last)
        .flatMap(({ offsets }) => offsets)
        .reduce((positions, offset) => positions ^ (1 << offset), 0);
      expect(landings).toBe(1 << (i + j));
    }
  }
});

test('three patterns never use the fourth', () => {
  const used = SEGMENTS.flatMap((k) => segmentSteps(k, 3).map(({ pattern }) => pattern));
  expect(new Set(used)).toEqual(new Set([0b000, 0b001, 0b011, 0b101]));
});
