/** A combinational circuit over the operands' bits, with constants folded as it is built. */
import { Undecided } from './undecided';

export const ZERO = 0;
export const ONE = 1;
/** Bits that could be anything. They spread through every gate that no constant closes. */
export const UNKNOWN = { powerUp: 2, undefined: 3, otherCycle: 4 } as const;
export const FIRST_VARIABLE = 5;

export const NODE = { leaf: 0, xor: 1, and: 2, mux: 3 } as const;

const MOST_NODES = 2 ** 24;

export const isUnknown = (node: number): boolean => node > ONE && node < FIRST_VARIABLE;

/** A node's number is above those of its inputs. */
export class Circuit {
  /** Four numbers a node: its kind and its inputs. Those of a multiplexer are "if 0", "if 1" and the select. */
  private table = new Int32Array(4 * 4096);
  size: number;

  constructor(readonly variables: number) {
    this.size = FIRST_VARIABLE + variables;
  }

  kindOf(node: number): number {
    return this.table[4 * node];
  }

  /** `ZERO` for an input that the node does not have. */
  input(node: number, pin: number): number {
    return this.table[4 * node + 1 + pin];
  }

  xor(x: number, y: number): number {
    if (x === ZERO || isUnknown(y)) return y;
    if (y === ZERO || isUnknown(x)) return x;
    return x === y ? ZERO : this.add(NODE.xor, x, y, ZERO);
  }

  and(x: number, y: number): number {
    if (x === ZERO || y === ZERO) return ZERO;
    if (x === ONE || isUnknown(y)) return y;
    if (y === ONE || isUnknown(x) || x === y) return x;
    return this.add(NODE.and, x, y, ZERO);
  }

  mux(ifLow: number, ifHigh: number, select: number): number {
    if (select === ZERO || ifLow === ifHigh) return ifLow;
    if (select === ONE) return ifHigh;
    if (ifLow === ZERO) return this.and(ifHigh, select);
    if (isUnknown(select)) return select;
    if (isUnknown(ifLow) || isUnknown(ifHigh)) return isUnknown(ifLow) ? ifLow : ifHigh;
    return this.add(NODE.mux, ifLow, ifHigh, select);
  }

  /** For each node, how many readers it has on the way to these, which count as one each. */
  readersOf(results: readonly number[]): Int32Array {
    const readers = new Int32Array(this.size);
    for (const node of results) readers[node]++;
    for (let node = this.size - 1; node >= FIRST_VARIABLE + this.variables; node--) {
      if (readers[node] > 0) for (let pin = 0; pin < 3; pin++) readers[this.input(node, pin)]++;
    }
    return readers;
  }

  /** Every node's value for 32 assignments at once, with 0 for what is unknown. */
  evaluate(variables: ArrayLike<number>): Int32Array {
    const values = new Int32Array(this.size);
    values[ONE] = -1;
    values.set(variables, FIRST_VARIABLE);
    for (let node = FIRST_VARIABLE + this.variables; node < this.size; node++) {
      const [x, y] = [values[this.input(node, 0)], values[this.input(node, 1)]];
      const kind = this.kindOf(node);
      values[node] =
        kind === NODE.xor
          ? x ^ y
          : kind === NODE.and
            ? x & y
            : x ^ ((x ^ y) & values[this.input(node, 2)]);
    }
    return values;
  }

  private add(kind: number, x: number, y: number, select: number): number {
    if (this.size >= MOST_NODES)
      throw new Undecided(`Unrolled, it has more than ${MOST_NODES.toLocaleString('en')} gates.`);
    const at = 4 * this.size;
    while (at >= this.table.length) {
      const larger = new Int32Array(2 * this.table.length);
      larger.set(this.table);
      this.table = larger;
    }
    this.table[at] = kind;
    this.table[at + 1] = x;
    this.table[at + 2] = y;
    this.table[at + 3] = select;
    return this.size++;
  }
}
