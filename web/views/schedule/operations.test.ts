import { expect, test } from 'vitest';
import type { Schedule, Slot } from '#design';
import type { Frame } from '#sim';
import { dependenciesOf, operationsOf, placeIn, typicalStay, utilisationOf } from './operations';
import { layOutRows } from './rows';

const P = { label: 'p = a·b', produces: ['p'] };
const CYCLES: Slot[][] = [
  [{ lane: 'first', ...P }],
  [
    { lane: 'second', ...P },
    { lane: 'first', ...P },
  ],
  [
    { lane: 'second', ...P },
    { lane: 'divider', label: 'q = 1/p', consumes: ['p'], produces: ['q'] },
  ],
  [{ lane: 'divider', label: 'q = 1/p', consumes: ['p'], continues: true }],
  [{ lane: 'divider', label: 'q = 1/p', continues: true }],
  [{ lane: 'first', label: 'r = p·q', consumes: ['p', 'q', 'unknown'] }],
  [],
];
const schedule: Schedule = {
  lanes: [
    { id: 'first', label: 'Stage 1', kind: 'multiplier', group: 'Multiplier' },
    { id: 'second', label: 'Stage 2', kind: 'multiplier', group: 'Multiplier' },
    { id: 'divider', label: 'Divider', kind: 'divider' },
  ],
  slots: ({ cycle }) => CYCLES[cycle],
};
const frames = CYCLES.map((_, cycle) => ({ cycle }) as Frame);

function staysIn(window: Frame[]): string[] {
  return operationsOf(schedule, window).map(({ stays }) =>
    stays.map(({ lane, start, end }) => `${lane.id} ${start}-${end}`).join(', '),
  );
}

test('an operation is followed through its stages and its cycles, apart from its twin behind it', () => {
  expect(staysIn(frames)).toEqual([
    'first 0-1, second 1-2',
    'first 1-2, second 2-3',
    'divider 2-5',
    'first 5-6',
  ]);
});

test('an operation that began before the window is shown from its edge', () => {
  expect(staysIn(frames.slice(3))).toEqual(['divider 3-5', 'first 5-6']);
});

test('a name comes from the last producer that had finished when it was first read', () => {
  const dependencies = dependenciesOf(operationsOf(schedule, frames));
  expect(
    dependencies.map(({ name, producer, consumer }) => [
      name,
      placeIn(0, producer),
      placeIn(0, consumer),
    ]),
  ).toEqual([
    ['p', 'first@0', 'divider@2'],
    ['p', 'first@1', 'first@5'],
    ['q', 'divider@2', 'first@5'],
  ]);
});

test('utilisation counts busy cycles, lane by lane', () => {
  expect(Object.fromEntries(utilisationOf(schedule, frames))).toEqual({
    first: 3 / 7,
    second: 2 / 7,
    divider: 3 / 7,
  });
});

test('the typical stay is the one in which most time is spent', () => {
  expect(typicalStay(operationsOf(schedule, frames))).toBe(1);
  expect(typicalStay(operationsOf(schedule, frames.slice(2)))).toBe(3);
  expect(typicalStay([])).toBe(1);
});

test('a slot in a lane that does not exist is named', () => {
  const broken = { ...schedule, slots: () => [{ lane: 'adder', label: 's' }] };
  expect(() => operationsOf(broken, frames)).toThrow('no lane "adder"');
});

test('few lanes fit the room, and thirty keep a readable height', () => {
  expect(layOutRows(schedule.lanes, 150).height).toBeLessThanOrEqual(150);
  const many = Array.from({ length: 30 }, (_, index) => ({
    ...schedule.lanes[0],
    id: `${index}`,
    group: `Unit ${index % 6}`,
  }));
  expect(layOutRows(many, 150).laneHeight).toBeGreaterThanOrEqual(15);
});
