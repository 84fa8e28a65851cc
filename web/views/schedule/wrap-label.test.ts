import { expect, test, vi } from 'vitest';
import { headOf, wrapLabel } from './wrap-label';

vi.mock('#draw', () => ({ textWidth: (text: string) => text.length }));

test.each([
  ['X_{a} = x·Z + p', 'X_{a}'],
  ['B ← t', 'B'],
  ['WPD: double Q', 'WPD'],
  ['(x + v)·Z', '(x + v)·Z'],
  ['p + q', 'p + q'],
])('%s is %s for short', (label, head) => {
  expect(headOf(label)).toBe(head);
});

test('a formula breaks after its result, then after operators, and loses nothing', () => {
  const label = 'X = a·b + c·d';
  expect(wrapLabel(label, 13, 3)).toEqual([label]);
  expect(wrapLabel(label, 9, 3)).toEqual(['X =', 'a·b + c·d']);
  expect(wrapLabel(label, 4, 3)).toEqual(['X =', 'a·b+', 'c·d']);
  expect(wrapLabel(label, 4, 2)).toEqual(['X =', 'a·b+c·d']);
});
