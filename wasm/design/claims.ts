/** What a design promises of its arithmetic units, in a form that can be proved, and what comes of that. */
import type { Sources } from '#sim';
import type { Settings } from './parameters';

/** Bits, the lowest first, each standing for a function of the operands. Only the prover reads them. */
export type Symbols = readonly number[];

/** Inputs for one cycle. Any other is 0 or, if it carries operands, may hold anything. */
export type SymbolicValues = Readonly<Record<string, number | bigint | Symbols>>;

/** A unit as it comes out of reset. */
export interface SymbolicPins {
  /** Ends the cycle, with these inputs. */
  step(values?: SymbolicValues): void;
  /** In the present cycle, if it has these inputs. */
  read(port: string, values?: SymbolicValues): Symbols;
  /** Likewise, for a bit that must not depend on the operands. */
  isHigh(port: string, values?: SymbolicValues): boolean;
}

/** A map that is linear in its operands or, if it has `basisProduct`, in each of the two. */
export interface Meaning {
  /** The widths of a, and of b if there is one. */
  readonly bits: readonly number[];
  expected(a: bigint, b: bigint): bigint;
  /** For a = 2^i and b = 2^j. */
  basisProduct?(i: number, j: number): bigint;
}

export interface Trial {
  readonly meaning: Meaning;
  /** Returns the result. */
  drive(pins: SymbolicPins, a: Symbols, b: Symbols): Symbols | Promise<Symbols>;
}

export interface Claim {
  /** One sentence, which holds for all operands if every trial does. */
  readonly statement: string;
  readonly trials: readonly Trial[];
}

/** It binds every instance of the module that no other contract's module encloses. */
export interface Contract {
  readonly module: string;
  readonly operandPorts: readonly string[];
  /** The design may have no such instance. */
  readonly isOptional?: boolean;
  /** @param parameters those of the instance that are small numbers. */
  claim(parameters: Readonly<Record<string, number>>): Claim;
}

/** Values are in hex. */
export interface CounterExample {
  readonly a: string;
  readonly b: string | null;
  readonly expected: string;
  readonly actual: string;
  /** The run that shows it: of the design itself or, with `files`, of a design folder that holds only the unit. */
  readonly replay: {
    readonly settings: Settings;
    readonly cycle: number;
    readonly files?: Sources;
  };
}

export type ProofVerdict = 'proved' | 'counter-example' | 'cannot decide';

export interface UnitProof {
  readonly module: string;
  readonly instances: number;
  readonly statement: string;
  readonly verdict: ProofVerdict;
  /** Why it cannot be decided. */
  readonly reason?: string;
  readonly counterExample?: CounterExample;
}

export interface Proof {
  readonly proved: boolean;
  readonly verdict: ProofVerdict;
  readonly method: string;
  /** Why there is nothing to prove, if so. */
  readonly reason?: string;
  readonly units: readonly UnitProof[];
  /** What even a success says nothing about. */
  readonly notProved: readonly string[];
}
