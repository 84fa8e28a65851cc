/** How the cascade is pipelined, so that it does not set the clock. */
import { cascadeDelay, LEVEL_NS, lutDelay } from '#lib';
import type { BinaryField } from '#math';

/** In levels of 4-input LUTs: the sequencer's ROM, below which no stage need go. */
const FEWEST_LEVELS = 6;
const OPERAND_LEVELS = 1;
const STORE_LEVELS = 2;

/**
 * The squarers in each stage, or 0 if all fit into a cycle together with the store.
 * @param multiplierLevels its longest stage.
 */
export function cascadeStride(
  field: BinaryField,
  length: number,
  multiplierLevels: number,
): number {
  const room = Math.max(multiplierLevels, FEWEST_LEVELS) - OPERAND_LEVELS;
  const levelsOf = (links: number): number =>
    (cascadeDelay(field, links) + lutDelay(Math.min(2 * links, 4))) / LEVEL_NS;
  // Two squarers in a pipeline would take as many cycles as one without.
  if (length <= 2 || levelsOf(length) + STORE_LEVELS <= room) return 0;
  let most = Math.min(3, length);
  while (most < length && levelsOf(most + 1) <= room) most++;
  return Math.ceil(length / Math.ceil(length / most));
}
