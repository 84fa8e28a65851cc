import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseBinary, parseDecimal, parseNumber, writeNumber } from './numbers';

it.each([
  ['1f', 0x1fn],
  ['0X1F', 0x1fn],
  ['abc', 0xabcn],
  ['    00:e8:be\r\n    e4:d3', 0xe8bee4d3n],
  ['dead_beef 01', 0xdeadbeef01n],
  ["163'h1_f", 0x1fn],
  ["8'd200", 200n],
  ['x"1F_ab"', 0x1fabn],
  ["'b101", 5n],
  ['x^7+x+1', 0x83n],
  ['X⁷ + x + 1', 0x83n],
  ['x', 2n],
  ['0b12', 0xb12n],
  ['0x0b101', 0xb101n],
  ['1e5', 0x1e5n],
])('reads %j', (text, value) => {
  expect(parseNumber(text, 'a')).toBe(value);
});

it.each([
  ['0b101', /binary or hex\?/],
  ['', /empty/],
  ['{ 0x12, 0x34, 0x56 }', /array/],
  ['0x', /no digits/],
  ['-1', /negative/],
  ['12g4', /"g" is no hex digit/],
  ['1.2E+48', /scientific notation/],
  ['1,2E+48', /scientific notation/],
  ["4'h1f", /does not fit the 4 bits/],
  ['x^2+x^2', /same term twice/],
  ['x^2+y', /the term "y"/],
  ['x^99999999999', /exponent above/],
  ['f'.repeat(30_000), /longer than/],
])('refuses case %# with its cause', (text, cause) => {
  expect(() => parseNumber(text, 'a')).toThrow(cause);
});

it('reads decimal and binary only when asked', () => {
  expect([parseDecimal('1 000', 'k'), parseBinary('0b101', 'k')]).toEqual([1000n, 5n]);
  expect(() => parseDecimal('1f', 'k')).toThrow(/no decimal digit/);
});

it('reads back whatever it writes', () => {
  const readsBack = (value) => parseNumber(writeNumber(value), 'a') === value;
  fc.assert(fc.property(fc.bigInt(0n, 2n ** 571n), readsBack), { seed: 1, examples: [[0xb101n]] });
});
