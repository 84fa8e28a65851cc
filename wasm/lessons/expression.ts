/** The small language of figures and claims: `wide.lut6 / lut6`, `cyclesIn(inversion) < 200`. */
import { InputError, quote } from '#base';

/** A bigint is a bit pattern; a number is a count or a measure. */
export type Quantity = number | bigint | boolean;

/** Null is a coordinate of the point at infinity, which has none. */
export type Value = Quantity | null;

export interface FigureName {
  /** The name of another run of the step, if not its own. */
  readonly run?: string;
  readonly name: string;
  readonly argument?: string;
}

export type Expression =
  | { readonly kind: 'constant'; readonly value: Value }
  | ({ readonly kind: 'figure' } & FigureName)
  | {
      readonly kind: 'operation';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    };

type Operators = Record<string, (a: Quantity, b: Quantity) => Quantity>;

/** Loose equality, because it compares a number with a bigint by value. */
export const COMPARISONS: Operators = {
  '==': (a, b) => a == b,
  '!=': (a, b) => a != b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** From the loosest binding to the tightest. */
const LEVELS: Operators[] = [
  COMPARISONS,
  {
    '+': (a, b) => Number(a) + Number(b),
    '-': (a, b) => Number(a) - Number(b),
    xor: (a, b) => BigInt(a) ^ BigInt(b),
  },
  { '*': (a, b) => Number(a) * Number(b), '/': (a, b) => Number(a) / Number(b) },
];
const OPERATORS: Operators = Object.assign({}, ...LEVELS);

const TOKEN = /0x[\da-f]+|\d+(?:\.\d+)?|xor\b|[a-z][\w.]*(?:\([^()]*\))?|[<>=!]=|\S/gi;
const FIGURE = /^(?:([a-z]\w*)\.)?([a-z]\w*)(?:\((.*)\))?$/i;

export function parseExpression(source: string): Expression {
  const tokens: string[] = source.match(TOKEN) ?? [];

  function fail(token: string | undefined): never {
    const problem = token ? `${quote(token)} is out of place` : 'something is missing at the end';
    throw new InputError(`Cannot read ${quote(source)}: ${problem}.`);
  }

  function operand(): Expression {
    const token = tokens.shift() ?? fail(undefined);
    if (token === '(') {
      const inner = operations(0);
      if (tokens[0] !== ')') fail(tokens[0]);
      tokens.shift();
      return inner;
    }
    if (/^\d/.test(token)) {
      return { kind: 'constant', value: /^0x/i.test(token) ? BigInt(token) : Number(token) };
    }
    const [, run, name, argument] = FIGURE.exec(token) ?? fail(token);
    return { kind: 'figure', run, name, argument: argument?.trim() };
  }

  function operations(level: number): Expression {
    if (level === LEVELS.length) return operand();
    let left = operations(level + 1);
    while (Object.hasOwn(LEVELS[level], tokens[0])) {
      left = { kind: 'operation', operator: tokens.shift()!, left, right: operations(level + 1) };
    }
    return left;
  }

  const expression = operations(0);
  return tokens.length > 0 ? fail(tokens[0]) : expression;
}

export function figuresIn(expression: Expression): FigureName[] {
  if (expression.kind === 'operation')
    return [expression.left, expression.right].flatMap(figuresIn);
  return expression.kind === 'figure' ? [expression] : [];
}

export async function evaluate(
  expression: Expression,
  read: (figure: FigureName) => Promise<Value>,
): Promise<Value> {
  if (expression.kind === 'constant') return expression.value;
  if (expression.kind === 'figure') return read(expression);
  const [left, right] = await Promise.all([
    evaluate(expression.left, read),
    evaluate(expression.right, read),
  ]);
  const { operator } = expression;
  if (left !== null && right !== null) return OPERATORS[operator](left, right);
  if (operator === '==') return left === right;
  if (operator === '!=') return left !== right;
  return operator in COMPARISONS ? false : null;
}
