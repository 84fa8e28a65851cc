import type { Expression } from './expression';

/** Small whole numbers, and flags as 0 or 1. */
export type Known = Readonly<Record<string, number>>;

const is = (part: Expression, value: number): boolean =>
  part.kind === 'constant' && part.value === value;

/** 3·t, if the term is −3·t. */
function withoutMinus(term: Expression): Expression | undefined {
  if (term.kind !== 'multiply' || term.left.kind !== 'constant' || term.left.value >= 0)
    return undefined;
  return { ...term, left: { kind: 'constant', value: -term.left.value } };
}

function foldSum(kind: 'add' | 'subtract', left: Expression, right: Expression): Expression {
  if (is(right, 0)) return left;
  if (is(left, 0) && kind === 'add') return right;
  const positive = withoutMinus(right);
  if (!positive) return { kind, left, right };
  return { kind: kind === 'add' ? 'subtract' : 'add', left, right: positive };
}

function foldProduct(left: Expression, right: Expression): Expression {
  if (is(left, 1) || is(right, 0)) return right;
  if (is(right, 1) || is(left, 0)) return left;
  return { kind: 'multiply', left, right };
}

/** Puts in the names whose values are known, and drops the operations that this settles. */
export function fold(expression: Expression, known: Known): Expression {
  const isKnown = (name: string): boolean => Object.hasOwn(known, name);
  const folded = (part: Expression): Expression => fold(part, known);
  switch (expression.kind) {
    case 'constant':
      return expression;
    case 'name':
      return isKnown(expression.name)
        ? { kind: 'constant', value: known[expression.name] }
        : expression;
    case 'add':
    case 'subtract':
      return foldSum(expression.kind, folded(expression.left), folded(expression.right));
    case 'multiply':
      return foldProduct(folded(expression.left), folded(expression.right));
    case 'below':
      return { ...expression, left: folded(expression.left), right: folded(expression.right) };
    case 'choice': {
      const [ifSet, ifClear] = [folded(expression.ifSet), folded(expression.ifClear)];
      if (isKnown(expression.flag)) return known[expression.flag] ? ifSet : ifClear;
      return { ...expression, ifSet, ifClear };
    }
    default: {
      const of = folded(expression.of);
      return (is(of, 0) || is(of, 1)) && expression.kind !== 'test' ? of : { ...expression, of };
    }
  }
}
