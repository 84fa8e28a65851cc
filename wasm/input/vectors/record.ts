import { InputError } from '#base';
import type { AffinePoint, Curve } from '#math';

/** Q = k·P. */
export interface Multiple {
  readonly kind: 'multiple';
  readonly k: bigint;
  /** Coordinates or a SEC 1 text. The base point unless given. */
  readonly point?: AffinePoint | string;
  /** Q, its x alone, or null for infinity. */
  readonly expected: { readonly x: bigint; readonly y?: bigint } | null;
  /** How k was read, where the file does not say. */
  readonly assumed?: 'hex' | 'decimal';
}

/** NIST's ECC CDH: the own key is k·G, and the secret is the x of cofactor·k·peer. */
export interface Agreement {
  readonly kind: 'agreement';
  readonly k: bigint;
  readonly own: AffinePoint;
  readonly peer: AffinePoint;
  readonly secret: bigint;
  /** False if the file says that the secret is wrong. */
  readonly valid: boolean;
}

/** Wycheproof's ECDH: the secret is the x of k·peer, and the peer's key may be faulty on purpose. */
export interface Exchange {
  readonly kind: 'exchange';
  readonly result: 'valid' | 'acceptable' | 'invalid';
  readonly secret: bigint;
  scalar(curve: Curve): bigint;
  /** Throws an `InputError` on a key that Curvescope refuses. */
  peer(curve: Curve): AffinePoint;
}

/** ECDSA. The key, r and s may be out of range on purpose. */
export interface Verification {
  readonly kind: 'verification';
  readonly key: AffinePoint;
  /** In hex. */
  readonly hash: string;
  readonly r: bigint;
  readonly s: bigint;
  readonly valid: boolean;
}

/** Wycheproof's X25519. */
export interface ByteExchange {
  readonly kind: 'x25519';
  readonly k: bigint;
  readonly u: bigint;
  readonly secret: bigint;
}

export type Test =
  | Verification
  | ByteExchange
  | Multiple
  | Agreement
  | Exchange
  | { readonly kind: 'validity'; readonly point: AffinePoint; readonly valid: boolean }
  | { readonly kind: 'other'; readonly whySkipped: string };

export type VectorRecord = Test & {
  /** "Line 3", or "tcId 3" in JSON. */
  readonly place: string;
  /** As the file names it, if it does. */
  readonly curve?: string;
};

export interface Vectors {
  readonly records: readonly VectorRecord[];
  /** Sentences about the parts of the file that are not used. */
  readonly notes: readonly string[];
}

/** Puts the place in front of any complaint about the input. */
export function at<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

const MAX_LISTED = 5;

/** A note such as "Not used: the lines 1, 2 and 9.", or none. */
export function notUsed(noun: string, names: Iterable<string | number>): string[] {
  const all = [...new Set(names)].map(String);
  if (all.length === 0) return [];
  const more = all.length - MAX_LISTED;
  const listed =
    more > 0 ? [...all.slice(0, MAX_LISTED), `${more.toLocaleString('en')} more`] : all;
  const list = new Intl.ListFormat('en-GB').format(listed);
  return [`Not used: the ${noun}${all.length > 1 ? 's' : ''} ${list}.`];
}
