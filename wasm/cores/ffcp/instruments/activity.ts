/** What the parts of the system are doing in a cycle, from their signals. */
import type { Frame } from '#sim';
import { ADDRESS, OPCODE, type Opcode } from '../plan/bus';
import type { Instruction } from '../plan/program';
import type { System } from '../plan/system';

export const MSK = 'gen_segments.u_msk';
export const WORDS = 'gen_words.u_words';
export const WORD_CKM = 'gen_words.u_ckm';

export function high(signal: string): (frame: Frame) => boolean {
  return (frame) => frame.number(signal) === 1;
}

export function writes(target: 'a' | 'b' | 'command'): (frame: Frame) => boolean {
  return (frame) =>
    high('bus_write')(frame) && frame.number('bus_address') === frame.constant(ADDRESS[target]);
}

/** The one-cycle command whose result is stored at the coming edge. */
export function oneCycleCommand(frame: Frame): Opcode | null {
  if (!frame.number('u_unit.commit') || frame.number('product_valid')) return null;
  const is = (opcode: Opcode): boolean =>
    frame.number('u_unit.opcode') === frame.constant(OPCODE[opcode]);
  return (['add', 'sqr'] as const).find(is) ?? 'copy';
}

export function wordState(frame: Frame): string {
  return frame.state(`${WORDS}.state_q`);
}

/**
 * The instruction at work: the host's own, or while it waits, the command that it is waiting for.
 * Null when the host is idle, or has yet to fetch one.
 */
export function currentInstruction(system: System, frame: Frame): Instruction | null {
  if (frame.state('u_host.action_q') === 'Fetch') return null;
  const waiting = !frame.number('bus_ready') && !frame.number('u_host.again_q');
  return system.program().instructions[frame.number('u_host.pc_q') - Number(waiting)] ?? null;
}
