/** Looks up what the control word in force is doing, from the model's program counter. */
import { cyclesIntoWord, KEY_INDEX, PC_SIGNAL } from '#lib';
import type { Frame } from '#sim';
import type { ControlStore } from '../plan/control-store';
import type { Unit } from '../plan/machine';
import type { Activity, Cycle, Stretch } from '../plan/timeline';

export const SWAP_SIGNAL = 'u_sequencer.swap_q';
export const MASK_SIGNAL = 'u_sequencer.mask_q';

/** Whether the key bit differs from the one before, whatever the mask has made of the flag. */
export const bitChanged = (frame: Frame): number =>
  frame.number(SWAP_SIGNAL) ^ frame.number(MASK_SIGNAL);

export function positionOf({ words }: ControlStore, frame: Frame): Cycle & { stretch: Stretch } {
  // The counter counts words from 1. After reset it is 0, which stands for the idle word too.
  const { stretch, offset, cycles } = words[frame.number(PC_SIGNAL) - 1] ?? words[0];
  return { ...stretch.cycles[offset + cyclesIntoWord(cycles, frame)], stretch };
}

export function scalarBitOf(store: ControlStore, frame: Frame): number | null {
  const { phase } = positionOf(store, frame);
  return phase === 'step' || phase === 'swap' ? frame.number(KEY_INDEX) : null;
}

export const unitOf = ({ slot }: Activity): Unit => slot.timing.unit as Unit;

/** Whether the result leaves its unit in this cycle. */
export function isFinishing({ slot, age }: Activity): boolean {
  return age === slot.timing.latency - 1;
}
