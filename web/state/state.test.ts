import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadCore } from '#cores';
import { configure } from '#design';
import { sources } from '#testing';
import { carriedCycle, openingCycle } from './cursor';
import { formatLink, parseLink } from './link-format';
import { chosenSettings, nearestOf, queryFor, repair, repairLink } from './settings';

const SEED = { seed: 7, numRuns: 200 };
const ffcp = await loadCore('ffcp');

describe('links', () => {
  it('carry any text there and back', () => {
    const queries = fc.dictionary(
      fc.stringMatching(/^[a-z]{2,6}$/),
      fc.string({ unit: 'grapheme' }),
      {
        noNullPrototype: true,
      },
    );
    fc.assert(
      fc.property(queries, (query) => {
        const { hash } = new URL(formatLink('lessons/one', query), 'http://host/');
        expect(parseLink(hash)).toEqual({ path: 'lessons/one', query });
      }),
      SEED,
    );
  });

  it('are read however damaged they are', () => {
    expect(parseLink('')).toEqual({ path: '', query: {} });
    expect(parseLink('#ladder/?k=%zz&k=2&&cycle')).toEqual({
      path: 'ladder',
      query: { k: '%zz,2', cycle: '' },
    });
  });

  it('are repaired with the nearest number, or else the default', () => {
    const { configuration, faults } = repairLink(ffcp, { segments: '99', stages: 'x' }, sources);
    expect(configuration.parameters).toMatchObject({ segments: 8, stages: 1 });
    expect(faults).toHaveLength(2);
  });

  it('keep the state of views, and drop inputs that the operation does not take', () => {
    const query = queryFor(configure(ffcp, { op: 'sqr' }, sources), { b: '1', panel: 'power' });
    expect(query).toMatchObject({ v: '1', op: 'sqr', segments: '5', panel: 'power' });
    expect(query).not.toHaveProperty('b');
  });
});

describe('a change of settings', () => {
  const change = (earlier, changes) =>
    repair(ffcp, chosenSettings(configure(ffcp, earlier, sources), sources), changes, sources);

  it('takes derived defaults along, and leaves chosen values alone', () => {
    expect(change({}, { segments: 2 }).configuration.parameters.width).toBe(57);
    expect(change({ width: 24 }, { segments: 8 }).configuration.parameters.width).toBe(24);
    expect(change({ op: 'kp' }, { curve: 'toy11' }).faults).toEqual([]);
  });

  it('reports each earlier choice that had to give way', () => {
    const { configuration, faults } = change({ width: 24, a: 'fffff', b: '3' }, { curve: 'toy11' });
    expect(faults.map(({ field }) => field)).toEqual(['width', 'a']);
    expect(configuration.inputs.b).toBe(3n);
  });

  it('is refused if it is at fault itself', () => {
    expect(() => change({ segments: 4 }, { segments: 9 })).toThrow('from 2 to 8');
  });
});

it('prefers a shipped model on the same field', () => {
  const shipped = [
    { curve: 'sect131r1', segments: 5, width: 30 },
    { curve: 'sect113r1', segments: 8, width: 15 },
    { curve: 'sect113r1', segments: 5, width: 23 },
  ];
  expect(nearestOf({ curve: 'sect113r1', segments: 5, width: 30 }, shipped)).toBe(shipped[2]);
});

describe('the cursor', () => {
  const run = (load, multiply) => ({
    totalCycles: load + multiply + 5,
    phases: [
      { id: 'load', label: 'Load', start: 0, end: load },
      { id: 'multiply', label: 'Multiply', start: load, end: load + multiply },
      { id: 'read', label: 'Read', start: load + multiply, end: load + multiply + 5 },
    ],
  });

  it('opens in the middle of the work', () => expect(openingCycle(run(30, 17))).toBe(39));

  it('stays in its phase when the timing changes', () => {
    expect(carriedCycle(33, run(30, 17), run(42, 17))).toBe(45);
    expect(carriedCycle(45, run(30, 17), run(30, 4))).toBe(33);
    expect(carriedCycle(52, run(30, 17), run(30, 4))).toBe(39);
  });
});
