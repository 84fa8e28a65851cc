/** What an attacker knows of a core that takes the same steps for every key: its formulas and their schedule. */
import type { AffinePoint } from '#math';

/** The values that one step hands to the next. */
export type LoopState = ReadonlyMap<string, bigint>;

/** It predicts, in the reference arithmetic. What is measured comes from the hardware. */
export interface KeyModel {
  /** The variables whose new value hangs on the step's key bit, and the cycle of the step that stores each. */
  readonly stores: readonly { readonly name: string; readonly cycle: number }[];
  start(point: AffinePoint): LoopState;
  /** After one more step: if its key bit is 0, and if it is 1. */
  next(state: LoopState): readonly [LoopState, LoopState];
}
