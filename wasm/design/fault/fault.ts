/** Where a wrong run first went wrong. */
import type { Field } from '#math';
import type { SourceLine } from '../instruments';

export interface Fault {
  readonly cycle: number;
  /** One or two sentences, as rich text. */
  readonly cause: string;
  readonly source?: SourceLine;
  readonly unit?: string;
  /** The formula, as rich text. */
  readonly operation?: string;
  /** In hex. */
  readonly operands?: readonly string[];
  readonly expected?: string;
  readonly actual?: string;
  /** The places in which those two differ, the lowest first. */
  readonly bits?: readonly number[];
}

/** One operation that the hardware carried out. */
export interface Step {
  /** The cycle in which its result left the unit. */
  readonly cycle: number;
  readonly source?: SourceLine;
  readonly unit: string;
  readonly label: string;
  /** The name that its statement sets, if it is that statement's last operation. */
  readonly target?: string;
  readonly operands: readonly bigint[];
  /** By the reference arithmetic, from what the listing says. */
  readonly expected: bigint;
  readonly actual: bigint;
  /** The two values are not its result, but an operand as it should be and as it arrived. */
  readonly isOperand?: boolean;
}

/** One run through a section of a listing. */
export interface Pass {
  readonly section: string;
  readonly start: number;
  /** The variables on entry, and the flags as 0 or 1. */
  readonly entry: ReadonlyMap<string, bigint>;
  readonly steps: Step[];
}

export interface Audit {
  readonly field: Field;
  /** In the order of their starts. */
  readonly passes: readonly Pass[];
  readonly listings?: {
    readonly files: readonly string[];
    /** The sections that turn the working registers into the result, and the names of that. */
    readonly closing: readonly string[];
    readonly results: readonly string[];
    /** The name and the value of the curve's b, which a constant may have replaced. */
    readonly b: readonly [name: string, value: bigint];
    /** Whether the statements of a line all read what was there before it. */
    readonly byLine?: boolean;
  };
}
