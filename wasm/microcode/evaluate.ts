/** What a listing means, in the reference arithmetic. It checks the hardware, and never stands in for it. */
import type { Field } from '#math';
import type { Dataflow, Operand } from './dataflow';
import type { Expression } from './expression';
import type { Statement } from './listing';

export function squared(field: Field, value: bigint, times: number): bigint {
  let power = value;
  // Squaring permutes the field with period m, so a root is m - 1 squarings.
  for (let left = times < 0 ? times + field.bits : times; left > 0; left--)
    power = field.sqr(power);
  return power;
}

/** @param valueOf gives variables, and flags as 0 or 1. */
export function evaluate(
  expression: Expression,
  field: Field,
  valueOf: (name: string) => bigint,
): bigint {
  const of = (part: Expression): bigint => evaluate(part, field, valueOf);
  switch (expression.kind) {
    case 'name':
      return valueOf(expression.name);
    case 'constant':
      return BigInt(expression.value);
    case 'subtract':
      return field.sub(of(expression.left), of(expression.right));
    case 'below':
      return BigInt(of(expression.left) < of(expression.right));
    case 'add':
      return field.add(of(expression.left), of(expression.right));
    case 'multiply':
      return field.mul(of(expression.left), of(expression.right));
    case 'square': {
      const { count, shift } = expression;
      return squared(field, of(expression.of), count ? Number(valueOf(count)) : shift);
    }
    case 'inverse':
      return field.inv(of(expression.of));
    case 'test':
      return BigInt(of(expression.of) === 0n);
    case 'choice':
      return of(valueOf(expression.flag) ? expression.ifSet : expression.ifClear);
  }
}

export interface Assigned {
  readonly target: string;
  readonly value: bigint;
}

/**
 * Carries out the statements on `values`, and returns what each gave. A name without a value is 0.
 * @param byLine whether the statements of a line all read what was there before it.
 */
export function execute(
  statements: readonly Statement[],
  field: Field,
  values: Map<string, bigint>,
  byLine = false,
): Assigned[] {
  let before = values;
  return statements.map(({ target, expression, source }, index) => {
    if (byLine && source !== statements[index - 1]?.source) before = new Map(values);
    const value = evaluate(expression, field, (name) => before.get(name) ?? 0n);
    values.set(target, value);
    return { target, value };
  });
}

export interface Computed {
  readonly operands: readonly bigint[];
  readonly value: bigint;
}

/**
 * Every operation's operands and value, by id. `values` goes from the section's entry to its end.
 * @param known the value of an operation that need not be worked out again.
 */
export function compute(
  { operations }: Dataflow,
  field: Field,
  values: Map<string, bigint>,
  known?: (id: number) => bigint | undefined,
): Computed[] {
  const entry = new Map(values);
  const computed: Computed[] = [];
  const read = (operand: Operand): bigint => {
    if (operand.kind === 'choice')
      return read(values.get(operand.flag) ? operand.ifSet : operand.ifClear);
    if (operand.kind === 'result') return computed[operand.id].value;
    return operand.kind === 'constant' ? BigInt(operand.value) : (entry.get(operand.name) ?? 0n);
  };
  for (const { id, kind, operands: written, shift, count, output, flag } of operations) {
    const operands = written.map(read);
    const [a, b] = operands;
    const value =
      known?.(id) ??
      {
        multiply: () => field.mul(a, b),
        add: () => field.add(a, b),
        subtract: () => field.sub(a, b),
        below: () => BigInt(a < b),
        square: () => squared(field, a, count ? Number(entry.get(count)) : shift),
        copy: () => a,
        test: () => BigInt(a === 0n),
      }[kind]();
    computed.push({ operands, value });
    const name = output ?? flag;
    if (name) values.set(name, value);
  }
  return computed;
}
