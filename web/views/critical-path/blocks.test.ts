import { expect, it } from 'vitest';
import { blocksOnPath } from './blocks';

const block = (id, shape, ...signals) => ({ id, label: id, kind: 'control', shape, signals });
const wires = (...links) =>
  links.map((link) => ({ from: link.split(' ')[0], to: link.split(' ')[1] }));
const diagram = {
  blocks: [
    block('file', 'register', 'gen_word[0].value_q', 'gen_word[1].value_q'),
    block('select', 'multiplexer', 'chosen'),
    block('multiplier', 'logic', 'u_alu.gen_multiplier.product'),
    block('squarer', 'logic', 'u_alu.gen_squarer.square'),
    block('result', 'register', 'result_q'),
  ],
  wires: wires(
    'file select',
    'select multiplier',
    'select squarer',
    'multiplier result',
    'squarer result',
    'result file',
  ),
};
const lit = (...signals) => [...blocksOnPath(diagram, signals)].sort();

it('lights what every way between the named signals passes, and guesses at no fork', () => {
  expect(lit('gen_word[1].value_q', 'result_q')).toEqual(['file', 'result', 'select']);
});

it('finds the block of a signal deep inside it', () => {
  expect(lit('gen_word[7].value_q', 'u_alu.gen_multiplier.u_tree.sum', 'result_q')).toEqual([
    'file',
    'multiplier',
    'result',
    'select',
  ]);
});

it('lights nothing for a signal that is as near to one block as to another', () => {
  expect(lit('u_alu.carry', 'elsewhere_q')).toEqual([]);
});
