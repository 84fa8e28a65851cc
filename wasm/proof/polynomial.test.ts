import fc from 'fast-check';
import { expect, it } from 'vitest';
import { affine, membersOf, product, sum, witnessOf } from './polynomial';

const VARIABLES = 5;
const ASSIGNMENTS = Array.from({ length: 2 ** VARIABLES }, (_, value) => BigInt(value));
const linear = fc
  .tuple(fc.boolean(), fc.constantFrom(...ASSIGNMENTS))
  .map((pair) => affine(...pair));

function valueOf({ constant, linear, firsts, partners }, assignment) {
  const parity = (set) => membersOf(set & assignment).length % 2;
  const products = firsts.map(
    (first, row) => Number((assignment >> BigInt(first)) & 1n) & parity(partners[row]),
  );
  return products.reduce((a, b) => a ^ b, Number(constant) ^ parity(linear));
}

it('has the values of the function that it stands for, and a witness unless that is 0', () => {
  const property = fc.property(
    fc.array(fc.tuple(linear, linear), { minLength: 1, maxLength: 4 }),
    (pairs) => {
      const form = pairs.map((pair) => product(...pair)).reduce(sum);
      const table = ASSIGNMENTS.map((each) =>
        pairs.reduce((bit, [p, q]) => bit ^ (valueOf(p, each) & valueOf(q, each)), 0),
      );
      expect(ASSIGNMENTS.map((each) => valueOf(form, each))).toEqual(table);
      const witness = witnessOf(form);
      expect(witness === null ? !table.includes(1) : table[Number(witness)] === 1).toBe(true);
      // The same function by another way has the same form.
      expect(witnessOf(pairs.map(([p, q]) => product(q, p)).reduce(sum, form))).toBeNull();
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('gives up on a product of degree 3', () => {
  expect(product(product(affine(false, 1n), affine(false, 2n)), affine(false, 4n))).toBeNull();
});
