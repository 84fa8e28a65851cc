/** Looks up what the control word in force is doing, from the model's program counter. */
import type { Frame } from '../../sim/types';
import type { ControlStore } from './control-store';
import type { Unit } from './machine';
import type { Activity, Cycle, Stretch } from './timeline';

export const PC_SIGNAL = 'u_sequencer.pc_q';

export function positionOf({ words }: ControlStore, frame: Frame): Cycle & { stretch: Stretch } {
  const { stretch, offset, cycles } = words[frame.number(PC_SIGNAL)] ?? words[0];
  const elapsed = Math.max(0, cycles - 1 - frame.number('u_sequencer.repeats_q'));
  return { ...stretch.cycles[offset + elapsed], stretch };
}

export const unitOf = ({ slot }: Activity): Unit => slot.timing.unit as Unit;

/** Whether the result leaves its unit in this cycle. */
export function isFinishing({ slot, age }: Activity): boolean {
  return age === slot.timing.latency - 1;
}
