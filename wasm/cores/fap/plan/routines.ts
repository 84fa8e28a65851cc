/** What `fap_control.sv` expects of each section of the listings. */
import type { Architecture } from '../parameters';

export interface RoutineContract {
  /** The variables that it may read, and those that it must leave for later routines. */
  readonly reads: string;
  readonly writes: string;
  /** The listing's name for the flag that the controller sets for `flag ? A : B`. */
  readonly choice?: string;
  /** The tests for zero whose outcomes the controller reads, first and second. */
  readonly tests?: readonly string[];
  readonly counts?: readonly string[];
  /** The curve's a is built in, so that a product by it takes no time. */
  readonly knowsA?: boolean;
}

export interface ListingContract {
  readonly file: string;
  /** By section. Each names a member of `fap_pkg::routine_e`. */
  readonly routines: Readonly<Record<string, RoutineContract>>;
}

const COMPARISON = ['same_x', 'same_y'];
const KOBLITZ_POINT = { writes: 'X Y Z', choice: 'minus', knowsA: true };

const KOBLITZ: ListingContract = {
  file: 'cores/fap/koblitz.ucode',
  routines: {
    start: { reads: 'x y b', writes: 'ny' },
    first: { ...KOBLITZ_POINT, reads: 'x y ny b' },
    add: { ...KOBLITZ_POINT, reads: 'x y ny b X Y Z', tests: COMPARISON },
    double: { ...KOBLITZ_POINT, reads: 'x y ny b', tests: ['order_two'] },
    frobenius: { reads: 'X Y Z', writes: 'X Y Z', counts: ['gap'] },
    affine: { reads: 'X Y Z I', writes: 'X Y' },
  },
};

const GENERIC: ListingContract = {
  file: 'cores/fap/generic.ucode',
  routines: {
    start: { reads: 'x y a b', writes: 'Xd Zd Xa Za ny' },
    step: { reads: 'x y a b Xd Zd Xa Za', writes: 'Xd Zd Xa Za', choice: 'swap' },
    recover: {
      reads: 'x y a b Xd Zd Xa Za',
      writes: 'X Z N',
      choice: 'swap',
      tests: ['infinite', 'next_infinite'],
    },
    affine: { reads: 'x y X Z N I', writes: 'X Y' },
    negate: { reads: 'x y ny X Y', writes: 'X Y', choice: 'next_infinite' },
  },
};

const INVERSION = { invert: { reads: 'Z', writes: 'I' } };

const AFFINE: ListingContract = {
  file: 'cores/fap/affine.ucode',
  routines: {
    ...INVERSION,
    take: { reads: 'x y', writes: 'X Y' },
    compare: { reads: 'x y X Y', writes: 'Z N', tests: COMPARISON },
    tangent: { reads: 'x y X Y', writes: 'Z N', tests: ['order_two'] },
    chord: { reads: 'x y a b X Y Z N I', writes: 'X Y' },
  },
};

export function listingsOf({ koblitz }: Architecture): ListingContract[] {
  return [koblitz ? KOBLITZ : GENERIC, AFFINE];
}

/** Without a split, nothing is combined, and the ROM leaves those routines out. */
export function isNeeded({ split }: Architecture, listing: ListingContract, name: string): boolean {
  return split !== 'none' || listing !== AFFINE || name in INVERSION;
}

/** The variables by storage address. */
export function variablesOf({ koblitz }: Architecture): string[] {
  const common = ['X', 'Y', 'x', 'y', 'a', 'b', 'Z', 'I', 'N', 'ny'];
  return koblitz ? common : [...common, 'Xd', 'Zd', 'Xa', 'Za'];
}
