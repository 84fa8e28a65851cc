/** Each bit of a result as a polynomial in the operands' bits: the one it is, and the one it should be. */
import type { Meaning, Symbols } from '#design';
import { FIRST_VARIABLE, NODE, ONE, ZERO, type Circuit } from './circuit';
import { affine, membersOf, product, sum, type Polynomial } from './polynomial';

/** Lets a server answer others, and a caller cancel. */
export type Pause = () => Promise<void> | undefined;

const NODES_BETWEEN_PAUSES = 4096;

/** Null for a bit that is unknown, or that passes a gate of a degree above 2. */
export async function polynomialsOf(
  circuit: Circuit,
  results: Symbols,
  pause: Pause,
): Promise<(Polynomial | null)[]> {
  const readers = circuit.readersOf(results);
  const forms = new Map<number, Polynomial | null>([
    [ZERO, affine(false, 0n)],
    [ONE, affine(true, 0n)],
  ]);
  for (let variable = 0; variable < circuit.variables; variable++)
    forms.set(FIRST_VARIABLE + variable, affine(false, 1n << BigInt(variable)));
  /** A form is dropped after its last use, or a large multiplier would need gigabytes. */
  function take(node: number): Polynomial | null {
    const form = forms.get(node) ?? null;
    if (--readers[node] === 0) forms.delete(node);
    return form;
  }
  function formOf(node: number): Polynomial | null {
    const [x, y, select] = [0, 1, 2].map((pin) => take(circuit.input(node, pin)));
    if (!x || !y || !select) return null;
    if (circuit.kindOf(node) === NODE.xor) return sum(x, y);
    if (circuit.kindOf(node) === NODE.and) return product(x, y);
    // What both ways have in common cancels here, as in "if (b[i]) sum = sum ^ a".
    const change = product(select, sum(x, y));
    return change && sum(x, change);
  }
  for (let node = FIRST_VARIABLE + circuit.variables; node < circuit.size; node++) {
    if (readers[node] > 0) forms.set(node, formOf(node));
    if (node % NODES_BETWEEN_PAUSES === 0) await pause();
  }
  return results.map(take);
}

/** The bits of a are the first variables, and those of b follow. At least `width` of them. */
export async function expectedPolynomials(
  { bits: [aBits, bBits = 0], expected, basisProduct }: Meaning,
  width: number,
  pause: Pause,
): Promise<Polynomial[]> {
  const forms: { constant: boolean; linear: bigint; firsts: number[]; partners: bigint[] }[] = [];
  function formOf(bit: number): (typeof forms)[number] {
    while (forms.length <= bit)
      forms.push({ constant: false, linear: 0n, firsts: [], partners: [] });
    return forms[bit];
  }
  const singles = Array.from({ length: aBits + bBits }, (_, variable) => 1n << BigInt(variable));
  formOf(width - 1);
  if (!basisProduct) {
    singles.forEach((single, variable) => {
      const image = variable < aBits ? expected(single, 0n) : expected(0n, single >> BigInt(aBits));
      for (const bit of membersOf(image)) formOf(bit).linear |= single;
    });
    return forms;
  }
  for (let i = 0; i < aBits; i++) {
    for (let j = 0; j < bBits; j++) {
      for (const { firsts, partners } of membersOf(basisProduct(i, j)).map(formOf)) {
        if (firsts.at(-1) === i) partners[partners.length - 1] |= singles[aBits + j];
        else [firsts[firsts.length], partners[partners.length]] = [i, singles[aBits + j]];
      }
    }
    await pause();
  }
  return forms;
}
