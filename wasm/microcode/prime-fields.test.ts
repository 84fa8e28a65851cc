import { describe, expect, it } from 'vitest';
import { CURVE25519, PRIME_CURVES, PrimeField, SeededRandom } from '#math';
import { compute, execute } from './evaluate';
import { parseListing } from './listing';
import { lower } from './lower';

const sectionOf = (text, kind = 'prime') =>
  parseListing('t.ucode', `run:\n${text}`, kind).sections[0];

function lowered(text, prime, known = {}) {
  const scope = { fieldBits: 0, prime, inputs: ['x', 'y'], outputs: ['z'], known };
  return lower(sectionOf(text), { ...scope, copiesChoices: true });
}

function valueOf(dataflow, field, x, y) {
  const values = new Map(Object.entries({ x, y }));
  compute(dataflow, field, values);
  return values.get('z');
}

const kindsOf = ({ operations }) => operations.map(({ kind }) => kind).join(' ');

describe('a listing over a prime field', () => {
  const field = new PrimeField(1009n);

  it.each([-3, 0, 1, 7])('means the same once it is lowered, with a = %i', (a) => {
    const random = new SeededRandom(a + 3);
    for (const text of [
      'z = x - y - 1',
      'z = x − (y - a * x)^2 + a * y',
      'z = a * x + 13 * y * x',
      'f = x < y; z = f ? 0 - x : 2 * (x * y)',
    ]) {
      const [x, y] = [random.below(1009n), random.below(1009n)];
      const values = new Map(Object.entries({ x, y, a: field.reduce(BigInt(a)) }));
      execute(sectionOf(text).statements, field, values);
      expect(valueOf(lowered(text, 1009n, { a }), field, x, y), text).toBe(values.get('z'));
    }
  });

  it('spends sums on a small factor, and an operation on a choice', () => {
    expect(kindsOf(lowered('z = y + a * x', 1009n, { a: -3 }))).toBe('add add subtract');
    expect(kindsOf(lowered('f = x == 0; z = (f ? x : y)^2', 1009n))).toBe('test copy square');
  });

  it('inverts modulo every prime and order, with few products besides the squarings', () => {
    const moduli = [...PRIME_CURVES, CURVE25519].flatMap((each) => [
      each.field.modulus,
      each.order,
    ]);
    for (const modulus of [...moduli, 5n, 1009n]) {
      const [own, dataflow] = [new PrimeField(modulus), lowered('z = inverse(x)', modulus)];
      expect(valueOf(dataflow, own, 2n, 0n)).toBe((modulus + 1n) / 2n);
      const products = dataflow.operations.filter(({ kind }) => kind === 'multiply');
      expect(products.length).toBeLessThanOrEqual(2 + own.bits / 3);
    }
  });

  it.each([
    ['z = x + 2', /2 can only be the first factor/],
    ['z = 65 * x', /a factor from 1 to 64/],
    ['z = x^3', /power of two/],
  ])('refuses %s', (text, message) => {
    expect(() => lowered(text, 1009n)).toThrow(message);
  });

  it('has signs that one over a binary field lacks', () => {
    for (const text of ['z = x - y', 'z = 2 * x', 'f = x < y'])
      expect(() => sectionOf(text, 'binary')).toThrow(/t\.ucode:2: Expected/);
  });
});
