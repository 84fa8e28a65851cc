/**
 * Polynomials of degree at most 2 over GF(2), in variables for which v² = v. Each function of that
 * degree has exactly one such form, so two agree on all inputs only if their forms are equal.
 */

/** A set of variables is a bigint with a bit for each. */
export interface Polynomial {
  readonly constant: boolean;
  readonly linear: bigint;
  /** In rising order, each variable that has products with higher ones; and those, never none. */
  readonly firsts: readonly number[];
  readonly partners: readonly bigint[];
}

const NONE: readonly never[] = [];

export const affine = (constant: boolean, linear: bigint): Polynomial => ({
  constant,
  linear,
  firsts: NONE,
  partners: NONE,
});

const isConstant = ({ linear, firsts }: Polynomial): boolean =>
  linear === 0n && firsts.length === 0;

/** In rising order. */
export function membersOf(set: bigint): number[] {
  const digits = set.toString(2);
  const members: number[] = [];
  for (
    let at = digits.lastIndexOf('1');
    at >= 0;
    at = at > 0 ? digits.lastIndexOf('1', at - 1) : -1
  )
    members.push(digits.length - 1 - at);
  return members;
}

export function sum(p: Polynomial, q: Polynomial): Polynomial {
  const [constant, linear] = [p.constant !== q.constant, p.linear ^ q.linear];
  if (p.firsts.length === 0) return { constant, linear, firsts: q.firsts, partners: q.partners };
  if (q.firsts.length === 0) return { constant, linear, firsts: p.firsts, partners: p.partners };
  const firsts: number[] = [];
  const partners: bigint[] = [];
  for (let i = 0, j = 0; i < p.firsts.length || j < q.firsts.length;) {
    const left = i < p.firsts.length ? p.firsts[i] : Infinity;
    const right = j < q.firsts.length ? q.firsts[j] : Infinity;
    const set =
      left < right
        ? p.partners[i++]
        : right < left
          ? q.partners[j++]
          : p.partners[i++] ^ q.partners[j++];
    if (set === 0n) continue;
    firsts.push(left < right ? left : right);
    partners.push(set);
  }
  return { constant, linear, firsts, partners };
}

const members = new WeakMap<Polynomial, number[]>();

function variablesOf(p: Polynomial): number[] {
  if (!members.has(p)) members.set(p, membersOf(p.linear));
  return members.get(p)!;
}

/** The products of each variable of `p` with the higher ones of `q`. */
function upperProducts(p: Polynomial, q: Polynomial): Polynomial {
  const others = variablesOf(q);
  const firsts = variablesOf(p).filter((first) => first < others[others.length - 1]);
  const partners = firsts.map((first) =>
    first < others[0] ? q.linear : (q.linear >> BigInt(first + 1)) << BigInt(first + 1),
  );
  return { constant: false, linear: 0n, firsts, partners };
}

/** Null if its degree may be above 2. */
export function product(p: Polynomial, q: Polynomial): Polynomial | null {
  if (isConstant(p)) return p.constant ? q : p;
  if (isConstant(q)) return q.constant ? p : q;
  if (p.firsts.length > 0 || q.firsts.length > 0) return null;
  const linear =
    (p.linear & q.linear) ^ (p.constant ? q.linear : 0n) ^ (q.constant ? p.linear : 0n);
  return sum(
    sum(upperProducts(p, q), upperProducts(q, p)),
    affine(p.constant && q.constant, linear),
  );
}

/** The variables to set so that it is 1: those of a term of the lowest degree. Null for the zero polynomial. */
export function witnessOf({ constant, linear, firsts, partners }: Polynomial): bigint | null {
  const lowest = (set: bigint): bigint => set & -set;
  if (constant) return 0n;
  if (linear !== 0n) return lowest(linear);
  return firsts.length > 0 ? (1n << BigInt(firsts[0])) | lowest(partners[0]) : null;
}
