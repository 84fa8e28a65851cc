import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  formatBinary,
  formatPolynomial,
  parsePolynomial,
  parseValue,
  shorten,
  shortHex,
} from './format';

it('writes polynomials with superscripts', () => {
  expect(formatPolynomial((1n << 163n) | 0xc9n)).toBe('x¹⁶³ + x⁷ + x⁶ + x³ + 1');
  expect([0n, 1n, 2n].map(formatPolynomial)).toEqual(['0', '1', 'x']);
});

it('reads back what it writes, at 1,141 bits', () => {
  const property = fc.property(fc.bigInt(0n, (1n << 1141n) - 1n), (value) => {
    expect(parsePolynomial(formatPolynomial(value), 1141)).toBe(value);
    expect(parseValue(formatBinary(value, 1141), 'binary', 1141)).toBe(value);
    expect(parseValue(String(value), 'decimal', 1141)).toBe(value);
    expect(parseValue(shortHex(value, 1141, Infinity), 'hex', 1141)).toBe(value);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it('reads typed values, and names what is wrong with others', () => {
  expect(parsePolynomial('X^4 + x+1', 5)).toBe(0b10011n);
  expect(parsePolynomial('x^5', 5)).toBeNull();
  expect(parseValue('0xFF', 'decimal', 8)).toBe(255n);
  expect(parseValue('0b11', 'hex', 12)).toBe(0xb11n);
  expect(() => parseValue('12', 'binary', 8)).toThrow('"12" is not a binary number');
  expect(() => parseValue('1ff', 'hex', 8)).toThrow('needs 9 bits, but the signal has 8');
});

it('shortens in the middle', () => {
  expect([10, 6, 2, 1].map((room) => shorten('0123456789', room))).toEqual([
    '0123456789',
    '01…789',
    '…9',
    '…',
  ]);
});
