/** The values of Q = k·P, under the names that tables and lists give them. */
import { InputError, quote } from '#base';
import type { AffinePoint } from '#math';
import { parseDecimal, parseNumber } from '../numbers';
import type { Multiple } from './record';

const coordinate = (stems: string, axis: string): string =>
  `(?:${stems})${axis}|${axis}(?:${stems})`;
const POINT = 'p|g|point|base|in|input';
const RESULT = 'q|r|kp|kg|result|expected|exp|out|output|pub|public';

const SPELLINGS = {
  curve: 'curve|curvename|curveid|namedcurve|crv',
  k: 'k|d|scalar|scalark|priv|private|privkey|privatekey',
  x: `x|${coordinate(POINT, 'x')}`,
  y: `y|${coordinate(POINT, 'y')}`,
  point: 'point',
  qx: `${coordinate(RESULT, 'x')}|expectedqx`,
  qy: `${coordinate(RESULT, 'y')}|expectedqy`,
};
const PATTERNS = Object.entries(SPELLINGS).map(
  ([role, names]) => [role as Role, new RegExp(`^(?:${names})(hex|dec|decimal)?$`)] as const,
);

export type Role = keyof typeof SPELLINGS;

/** A column of a table, or a name in a list. */
export interface Label {
  readonly name: string;
  readonly role?: Role;
  /** As the name states it: `k-dec`, `k (hex)`. */
  readonly radix?: 'hex' | 'decimal';
}

export const plainName = (name: string): string =>
  name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function readLabel(name: string): Label {
  const plain = plainName(name);
  for (const [role, pattern] of PATTERNS) {
    const match = pattern.exec(plain);
    if (match)
      return { name, role, radix: match[1] ? (match[1] === 'hex' ? 'hex' : 'decimal') : undefined };
  }
  return { name };
}

/** With no other result, a plain x and y are the multiple of the base point. */
export function withResult<T extends Label>(labels: readonly T[]): readonly T[] {
  if (labels.some(({ role }) => role === 'qx' || role === 'qy')) return labels;
  return labels.map((label) =>
    /^[xy](hex|dec|decimal)?$/.test(plainName(label.name))
      ? { ...label, role: `q${label.role}` }
      : label,
  );
}

/** Why these labels do not make a test, as in "lacks k", if they do not. */
export function faultOf(labels: readonly Label[]): string | undefined {
  const named = (role: Role): Label[] => labels.filter((label) => label.role === role);
  const has = (role: Role): boolean => named(role).length > 0;
  const twice = labels.find(({ role }) => role && named(role).length > 1)?.role;
  if (twice)
    return `has ${twice} twice, as ${named(twice)
      .slice(0, 2)
      .map(({ name }) => quote(name))
      .join(' and ')}`;
  const needed: Role[] = has('x') || has('y') ? ['k', 'qx', 'x', 'y'] : ['k', 'qx'];
  const missing = needed.filter((role) => !has(role));
  if (missing.length > 0) return `lacks ${missing.join(' and ')}`;
  if (has('x') && has('point')) return 'has both point, and x and y';
  if (has('x') || has('point')) return undefined;

  // To leave out a point that is named in an unknown way would multiply the base point instead.
  const unknown = labels.filter(({ role }) => !role).map(({ name }) => name);
  for (const x of unknown.filter((name) => /x/i.test(name))) {
    const partner = plainName(x).replace(/x(?!.*x)/, 'y');
    const y = unknown.find((name) => plainName(name) === partner);
    if (y)
      return `has ${quote(x)} and ${quote(y)}. Name them x and y if they are the point to multiply, or else remove them`;
  }
  return undefined;
}

/** @param labels without a fault, one for each text. */
export function readMultiple(
  labels: readonly Label[],
  texts: readonly string[],
  usualRadixOfK: 'hex' | 'decimal',
): Multiple {
  const indexOf = (role: Role): number => labels.findIndex((label) => label.role === role);
  const text = (role: Role): string => texts[indexOf(role)] ?? '';
  const number = (role: Role, usual = 'hex'): bigint => {
    const { name, radix = usual } = labels[indexOf(role)];
    return (radix === 'hex' || /^0x/i.test(text(role)) ? parseNumber : parseDecimal)(
      text(role),
      name,
    );
  };
  const pair = (x: Role, y: Role): AffinePoint => ({ x: number(x), y: number(y) });

  const hasY = indexOf('qy') >= 0;
  const isInfinity = [text('qx'), text('qy')].every((each) => /^(|inf|infinity|∞)$/i.test(each));
  const isAssumed = !labels[indexOf('k')].radix && /^[\d\s_]+$/.test(text('k'));
  if (
    usualRadixOfK === 'decimal' &&
    !labels[indexOf('k')].radix &&
    /^\d*[a-f][\da-f]*$/i.test(text('k'))
  ) {
    throw new InputError('k is decimal in a list of k, x and y. Put 0x in front of one in hex.');
  }
  return {
    kind: 'multiple',
    k: number('k', usualRadixOfK),
    point: text('x') || text('y') ? pair('x', 'y') : text('point') || undefined,
    expected: isInfinity ? null : hasY ? pair('qx', 'qy') : { x: number('qx') },
    assumed: isAssumed ? usualRadixOfK : undefined,
  };
}
