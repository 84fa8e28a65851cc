/** What a vector file expects of one scalar multiplication. */
import type { Point } from '#math';

export interface Expectation {
  /** A point, its x alone, or null for infinity. */
  readonly value: { readonly x: bigint; readonly y?: bigint } | null;
  /** The file expects anything but this value. */
  readonly negated?: boolean;
}

export function meets(result: Point, { value, negated = false }: Expectation): boolean {
  const isEqual =
    value && result ? value.x === result.x && (value.y ?? result.y) === result.y : value === result;
  return isEqual !== negated;
}

/** For a link: `5,b`, `5` or `infinity`, after `not-` if negated. */
export function writeExpectation({ value, negated }: Expectation): string {
  const numbers = value && [value.x, value.y].flatMap((each) => each?.toString(16) ?? []);
  return `${negated ? 'not-' : ''}${numbers?.join() ?? 'infinity'}`;
}

export function readExpectation(text: string): Expectation | undefined {
  const match = /^(not-)?(?:infinity|([\da-f]+)(?:,([\da-f]+))?)$/.exec(text);
  if (!match) return undefined;
  const [, not, x, y] = match;
  const value = x ? { x: BigInt(`0x${x}`), y: y ? BigInt(`0x${y}`) : undefined } : null;
  return { value, negated: not !== undefined };
}
