import { describe, expect, it } from 'vitest';
import { additionChain } from './addition-chain';
import { parseListing, sectionOf } from './listing';
import { lower } from './lower';
import { compress } from './rom';

function operationsOf(text: string, fieldBits = 163) {
  return lower(sectionOf(parseListing('cores/demo.ucode', text), 'step'), {
    fieldBits,
    inputs: ['x', 'Za'],
    outputs: ['Xa'],
    readOnly: ['x'],
    flags: ['swap'],
    counts: ['gap'],
    known: { zero: 0, one: 1 },
  }).operations;
}

describe('a listing', () => {
  it('becomes labelled operations that know their lines', () => {
    const operations = operationsOf('# About\nstep:\r\n  p = (x + Za)^4 # why\n  Xa = p * x + 1');
    expect(operations.map(({ label, source }) => [source.line, label])).toEqual([
      [3, 'x + Z_{a}'],
      [3, 'p = (x + Z_{a})^{4}'],
      [4, 'p·x'],
      [4, 'X_{a} = p·x + 1'],
    ]);
  });

  it('drops what known constants settle, and takes a power from a counter', () => {
    const operations = operationsOf('step:\nt = one * Za + zero * x^2\nXa = t^(2^gap)');
    expect(operations).toMatchObject([
      { kind: 'square', count: 'gap', operands: [{ name: 'Za' }], output: 'Xa' },
    ]);
  });

  it.each([
    [163, 9],
    [233, 10],
    [571, 13],
  ])('inverts at %i bits with %i products and m - 1 squarings', (bits, products) => {
    const operations = operationsOf('step:\nXa = inverse(x)', bits);
    expect(operations.filter(({ kind }) => kind === 'multiply')).toHaveLength(products);
    expect(operations.reduce((sum, { shift }) => sum + shift, 0)).toBe(bits - 1);
  });

  it.each([
    ['Xa = x', 1, /Open a section/],
    ['other:', 1, /"step:" is missing/],
    ['step:\nstep:', 2, /already a section/],
    ['step:\n\nXa = x +', 3, /but the line ends/],
    ['step:\nXa = x - Za', 2, /found "-"/],
    ['step:\nXa = x^3', 2, /power of two/],
    ['step:\nXa = x^(2^n)', 2, /Unknown counter/],
    ['step:\nXa = (x', 2, /Expected "\)"/],
    ['step:\nXa = y', 2, /"y" has no value/],
    ['step:\nx = Za', 2, /cannot be changed/],
    ['step:\nXa = odd ? x : Za', 2, /Unknown flag "odd"/],
    ['step:\nswap = x == 0', 2, /is a flag/],
    ['step:\n@0 Xa = x', 2, /a cycle from 1/],
    ['\nstep:\np = x', 2, /must set "Xa"/],
  ])('refuses %j, naming file and line', (text, line, message) => {
    const error = { file: 'cores/demo.ucode', line, message: expect.stringMatching(message) };
    expect(() => operationsOf(text)).toThrow(expect.objectContaining(error));
  });
});

it("finds the addition chain of Rebeiro's slides", () => {
  expect(additionChain(232).map(({ to }) => to)).toEqual([2, 3, 6, 7, 14, 28, 29, 58, 116, 232]);
});

it('joins runs of equal words', () => {
  const words = [1, 1, 2, 1].map((count) => ({ fields: { count }, cycles: 1, sources: [] }));
  expect(compress(words).map(({ cycles }) => cycles)).toEqual([2, 1, 1]);
});
