import { expect, it } from 'vitest';
import { toLatex } from './latex';

const latexOf = (columns, rows, options = {}) =>
  toLatex({ columns, rows }, { title: 'Title', caption: [], ...options });

it('numbers each citation once, and puts a command beside its row', () => {
  const text = latexOf(
    ['Design', 'Time (µs)', 'citation', 'command'],
    [
      ['Ours', 12.34567, null, 'curvescope sweep ladder'],
      ['Theirs', 12345.6, 'Harb, “GF(2^163)”', null],
      ['Again', null, 'Harb, “GF(2^163)”', null],
    ],
  );
  expect(text).toContain('\\begin{tabular}{lr}');
  expect(text).toContain('Ours & 12.35 \\tabularnewline % curvescope sweep ladder\n');
  expect(text).toContain('Theirs~[1] & 12,346 \\tabularnewline\n    Again~[1] & -- ');
  expect(text.match(/\[1\] Harb, “GF\(2\\textsuperscript\{163\}\)”/g)).toHaveLength(1);
});

it('keeps a person’s text as text', () => {
  const name = '[a_b] 5% & \\input{x}\n$y';
  const text = latexOf(['Design', 'command'], [[name, name]], { title: name, comments: [name] });
  const printed = text.replace(/(?<!\\)%.*/g, '');
  expect(printed).toContain('{[}a\\_b] 5\\% \\& \\textbackslash{}input\\{x\\} \\$y');
  expect(printed).not.toMatch(/\\input|(?<!\\)\$/);
});

it('continues a long table in further floats, and loses no row', () => {
  const text = latexOf(
    ['n'],
    Array.from({ length: 100 }, (_, n) => [n]),
  );
  expect(text.match(/Title, continued/g)).toHaveLength(2);
  expect(text.match(/^ +\d+ /gm)).toHaveLength(100);
});
