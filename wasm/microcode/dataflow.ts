/** A section as single operations, each of which makes one new value. */
import type { ChainStep } from './addition-chain';
import type { Section } from './listing';
import type { SourceLine } from './source';

export type Value =
  /** What a variable's home register holds on entry. */
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'constant'; readonly value: 0 | 1 }
  | { readonly kind: 'result'; readonly id: number };

/** A choice takes no operation: the flag steers the multiplexer that fetches the operand. */
export type Operand =
  | Value
  | {
      readonly kind: 'choice';
      readonly flag: string;
      readonly ifSet: Value;
      readonly ifClear: Value;
    };

export interface Operation {
  /** Its place in the section. Operands come only from earlier operations. */
  readonly id: number;
  readonly kind: 'multiply' | 'add' | 'subtract' | 'square' | 'copy' | 'test' | 'below';
  readonly operands: readonly Operand[];
  /** How many squarings a `square` is; 0 for the other kinds. */
  readonly shift: number;
  /** The hardware's counter that gives the number of squarings instead. */
  readonly count?: string;
  /** The formula, as rich text. */
  readonly label: string;
  readonly source: SourceLine;
  /** The name that its statement sets, if it is that statement's last operation. */
  readonly target?: string;
  /** The cycle, counted from 1, in which it must start. */
  readonly pin?: number;
  /** The variable whose value it leaves behind when the section ends. */
  readonly output?: string;
  /** The flag that a `test` sets if its operand is zero, and a `below` if its first is the less. */
  readonly flag?: string;
  /** Set inside `inverse()`: the link of the addition chain, or what follows the chain. */
  readonly inversion?: ChainStep | 'finish';
}

export interface Dataflow {
  readonly section: Section;
  readonly operations: readonly Operation[];
}

/** Every value that the operation may read. A plain loop, as charts schedule hundreds of designs. */
export function valuesRead({ operands }: Operation): Value[] {
  const values: Value[] = [];
  for (const operand of operands) {
    if (operand.kind === 'choice') values.push(operand.ifSet, operand.ifClear);
    else values.push(operand);
  }
  return values;
}

export function flagsRead({ operands }: Operation): string[] {
  return operands.filter((operand) => operand.kind === 'choice').map(({ flag }) => flag);
}

export function readsVariable(operation: Operation, name: string): boolean {
  return valuesRead(operation).some((value) => value.kind === 'variable' && value.name === name);
}
