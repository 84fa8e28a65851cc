/** Formulas over a field, and how readers see them: `X_{a}` is a subscript, `Z^{2}` a power. */

export type Expression =
  | { readonly kind: 'name'; readonly name: string }
  /** Any but 0 and 1 is a factor, in a prime field. */
  | { readonly kind: 'constant'; readonly value: number }
  | {
      readonly kind: 'add' | 'subtract' | 'multiply' | 'below';
      readonly left: Expression;
      readonly right: Expression;
    }
  /** Squared `shift` times, or as often as the hardware's counter `count` says. -1 is the root. */
  | {
      readonly kind: 'square';
      readonly of: Expression;
      readonly shift: number;
      readonly count?: string;
    }
  | { readonly kind: 'inverse' | 'test'; readonly of: Expression }
  | {
      readonly kind: 'choice';
      readonly flag: string;
      readonly ifSet: Expression;
      readonly ifClear: Expression;
    };

/** `Xa`, `x3` and `RB2` end in a subscript; words such as `swap` do not. */
export function formatName(name: string): string {
  return name.replace(/^([A-Z])([a-z])$|^([A-Za-z]+)(\d+)$/, (_, a, b, c, d) =>
    a ? `${a}_{${b}}` : `${c}_{${d}}`,
  );
}

/** The exponent base^count. Rich text does not nest, so a large one uses superscript digits. */
export function formatPower(count: number, base = 2): string {
  if (base ** count <= 16) return `^{${base ** count}}`;
  return `^{${base}${String(count).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)])}}`;
}

const BINDING = {
  test: 0,
  below: 0,
  choice: 0,
  add: 1,
  subtract: 1,
  multiply: 2,
  square: 3,
  inverse: 3,
  name: 4,
  constant: 4,
};

function formatInside(expression: Expression, binding: number): string {
  const text = formatExpression(expression);
  return BINDING[expression.kind] < binding ? `(${text})` : text;
}

export function formatExpression(expression: Expression): string {
  switch (expression.kind) {
    case 'name':
      return formatName(expression.name);
    case 'constant':
      return String(expression.value).replace('-', '−');
    case 'add':
      return `${formatInside(expression.left, 1)} + ${formatInside(expression.right, 1)}`;
    case 'subtract':
      return `${formatInside(expression.left, 1)} − ${formatInside(expression.right, 2)}`;
    case 'below':
      return `(${formatInside(expression.left, 1)} < ${formatInside(expression.right, 1)})`;
    case 'multiply':
      return `${formatInside(expression.left, 2)}·${formatInside(expression.right, 2)}`;
    case 'square':
      if (expression.shift < 0) return `√${formatInside(expression.of, 4)}`;
      if (expression.count) return `${formatInside(expression.of, 4)}^{2^${expression.count}}`;
      return formatInside(expression.of, 4) + formatPower(expression.shift);
    case 'inverse':
      return `${formatInside(expression.of, 4)}^{−1}`;
    case 'test':
      return `(${formatExpression(expression.of)} is 0)`;
    case 'choice':
      return `${expression.flag} ? ${formatInside(expression.ifSet, 1)} : ${formatInside(expression.ifClear, 1)}`;
  }
}

export function productsIn(expression: Expression): number {
  const inner = Object.values(expression).filter((part) => typeof part === 'object');
  return inner.reduce(
    (sum, part) => sum + productsIn(part),
    Number(expression.kind === 'multiply'),
  );
}
