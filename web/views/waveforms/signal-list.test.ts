import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Catalogue } from './catalogue';
import { formatsFor } from './formats';
import { isSignalLine, linesOf, titleOf } from './lines';
import { formatSignalList, moveRow, moveToGroup, parseSignalList } from './signal-list';

const DEFAULTS = [{ label: 'Main', signals: ['a_q', 'b_q'] }];
const parse = (text: string) => parseSignalList(text, DEFAULTS);

const catalogue = {
  facts: (name: string) =>
    name === 'a_q' ? { name, width: 11, unit: 'storage', formats: formatsFor(11) } : undefined,
} as Catalogue;
const titles = (text: string) =>
  linesOf(parse(text), catalogue, false).filter(isSignalLine).map(titleOf);

it('keeps any group label in a link', () => {
  const rows = [
    { name: 'gen[0].u_x.y_q[1]', range: [9, 2] as const, format: 'binary', partBits: 4 },
  ];
  const labels = fc.string({ unit: fc.constantFrom(...'-%:;,*23abd~/@ é') });
  const property = fc.property(labels, fc.boolean(), (label, folded) => {
    const list = [{ label, folded, rows }];
    expect(parse(formatSignalList(list))).toEqual(list);
  });
  fc.assert(property, { seed: 1 });
});

it('expands the defaults, and drops repeats and nonsense', () => {
  expect(formatSignalList(parse('*;Added:b_q,c_q,@1,d_q/0;junk;Added:e_q'))).toBe(
    'Main:a_q,b_q;Added:c_q,e_q',
  );
});

it('moves rows within and between groups', () => {
  const list = parse('One:a,b;Two:c');
  expect(formatSignalList(moveRow(list, { name: 'a' }, 'b', 'after'))).toBe('One:b,a;Two:c');
  expect(formatSignalList(moveRow(list, { name: 'c' }, 'a', 'before'))).toBe('One:c,a,b');
  expect(formatSignalList(moveToGroup(list, { name: 'a' }, 'New'))).toBe('One:b;Two:c;New:a');
});

it('splits from the lowest bit, and shows only bits that the model has', () => {
  expect(titles('G:a_q/4')).toEqual(['a_q', 'a_q[10:8]', 'a_q[7:4]', 'a_q[3:0]']);
  expect(titles('G:a_q@99-9/1')).toEqual(['a_q[10:9]', 'a_q[10]', 'a_q[9]']);
  expect(titles('G:a_q@40-30,a_q@1-5,gone_q')).toEqual([]);
});
