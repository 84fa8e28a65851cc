import type { AffinePoint, Point } from '../../math/curve';
import { InputError } from '../input-error';

/** One test case of a vector file. The curve is named as the file names it. */
export type VectorRecord = { readonly line: number; readonly curve: string } & (
  | {
      /** Q = k·P, where P defaults to the base point. */
      readonly kind: 'multiple';
      readonly k: bigint;
      readonly point?: AffinePoint;
      readonly expected: Point;
    }
  | { readonly kind: 'validity'; readonly point: AffinePoint; readonly valid: boolean }
  | {
      /** The own key is k·G, and the secret is the x of cofactor·k·peer. */
      readonly kind: 'agreement';
      readonly k: bigint;
      readonly own: AffinePoint;
      readonly peer: AffinePoint;
      readonly secret: bigint;
    }
);

/** Puts the line in front of any complaint about the input. */
export function atLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Line ${line}: ${error.message}`) : error;
  }
}
