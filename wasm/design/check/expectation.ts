/** What a vector file expects of one run. */
import type { Result } from '../operation';

export interface PointExpectation {
  /** A point, its x alone, or null for infinity. A result that is one number counts as an x. */
  readonly value: { readonly x: bigint; readonly y?: bigint } | null;
  /** The file expects anything but this value. */
  readonly negated?: boolean;
}

export type Expectation = PointExpectation | { readonly valid: boolean };

/** The expectation that this result alone meets. */
export function exactly(result: Result): Expectation {
  if ('valid' in result) return result;
  return { value: 'point' in result ? result.point : { x: result.value } };
}

export function meets(result: Result, expected: Expectation): boolean {
  const actual = exactly(result);
  if ('valid' in actual || 'valid' in expected)
    return writeExpectation(actual) === writeExpectation(expected);
  const [got, { value, negated = false }] = [actual.value, expected];
  const isEqual = value && got ? value.x === got.x && (value.y ?? got.y) === got.y : value === got;
  return isEqual !== negated;
}

/** For a link: `valid` or `invalid`; or `5,b`, `5` or `infinity`, after `not-` if negated. */
export function writeExpectation(expected: Expectation): string {
  if ('valid' in expected) return expected.valid ? 'valid' : 'invalid';
  const { value, negated } = expected;
  const numbers = value && [value.x, value.y].flatMap((each) => each?.toString(16) ?? []);
  return `${negated ? 'not-' : ''}${numbers?.join() ?? 'infinity'}`;
}

export function readExpectation(text: string): Expectation | undefined {
  if (text === 'valid' || text === 'invalid') return { valid: text === 'valid' };
  const match = /^(not-)?(?:infinity|([\da-f]+)(?:,([\da-f]+))?)$/.exec(text);
  if (!match) return undefined;
  const [, not, x, y] = match;
  const value = x ? { x: BigInt(`0x${x}`), y: y ? BigInt(`0x${y}`) : undefined } : null;
  return { value, negated: not !== undefined };
}
