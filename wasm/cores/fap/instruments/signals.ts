/** The names of the model's signals, and what a processor is doing according to them. */
import type { Frame } from '#sim';
import type { Architecture } from '../parameters';
import type { Program, Routine } from '../plan/program';

export const processorSignal = (processor: number, name: string): string =>
  `gen_processor[${processor}].u_processor.${name}`;

export const multiplierSignal = (processor: number, unit: number, name: string): string =>
  processorSignal(processor, `gen_multiplier[${unit}].u_multiplier.${name}`);

export const routineSignal = (processor: number): string =>
  processorSignal(processor, 'u_control.routine_q');

export const storageSignal = (processor: number, address: number): string =>
  processorSignal(processor, `u_storage.words_q[${address}]`);

export const combinerSignal = (processor: number, name: string): string =>
  `gen_processor[${processor}].gen_branch.u_combiner.${name}`;

export const converterSignal = (converter: number, name: string): string =>
  `gen_koblitz.u_recoder.gen_converter[${converter}].u_converter.${name}`;

export const stackSignal = (processor: number, name: string): string =>
  `gen_koblitz.u_recoder.gen_share[${processor}].u_stack.${name}`;

export const keySignal = (processor: number, name: string): string =>
  `gen_generic.gen_share[${processor}].u_key.${name}`;

export const basisSignal = (name: string): string => `u_basis.${name}`;

export const tableSignal = (name: string): string => `gen_fixed_base.u_table.${name}`;

/** The basis that an element is being changed to, and the step from 1 that this has reached. */
export function basisChange(
  { bits }: Architecture,
  frame: Frame,
): { to: string; step: number } | undefined {
  const left = frame.number(basisSignal('steps_left_q'));
  if (left === 0) return undefined;
  const to = frame.number(basisSignal('to_normal_q')) ? 'normal' : 'polynomial';
  return { to, step: bits - left + 1 };
}

/** How many bits or non-zero digits the processor has not begun yet. */
export const remainingSignal = ({ koblitz }: Architecture, processor: number): string =>
  koblitz ? stackSignal(processor, 'height_q') : keySignal(processor, 'bits_left_q');

export function converterPass(frame: Frame, converter: number): string {
  return frame.state(converterSignal(converter, 'pass_q')).toLowerCase();
}

/** As the listings spell it. */
export function routineName(frame: Frame, processor: number): string {
  return frame.state(routineSignal(processor)).toLowerCase();
}

/** Whether the processor works on a key bit or a digit. */
export function isStepping(frame: Frame, processor: number): boolean {
  return ['step', 'first', 'add', 'double', 'frobenius'].includes(routineName(frame, processor));
}

export function flagOf(
  frame: Frame,
  processor: number,
  flag: 'infinity' | 'choice' | 'combining' | 'last_bit',
): boolean {
  return frame.number(processorSignal(processor, `u_control.${flag}_q`)) === 1;
}

/** The partner's coordinate that the processor's combiner is copying. It must have a combiner. */
export function copiedCoordinate(frame: Frame, processor: number): 'x' | 'y' | undefined {
  const transfer = frame.state(combinerSignal(processor, 'transfer_q'));
  return transfer === 'CopyX' ? 'x' : transfer === 'CopyY' ? 'y' : undefined;
}

export interface Position {
  readonly routine: Routine;
  /** The cycle of the routine's schedule; -1 while its first word is being fetched. */
  readonly cycle: number;
}

/** Undefined for an idle processor. */
export function positionOf(
  frame: Frame,
  program: Program,
  processor: number,
): Position | undefined {
  const routine = program.routines.get(routineName(frame, processor));
  if (!routine) return undefined;
  const fetched = frame.number(processorSignal(processor, 'u_sequencer.pc_q')) - routine.entry;
  if (fetched === 0) return { routine, cycle: -1 };
  const nextWordCycle = routine.wordCycles[fetched] ?? routine.schedule.length;
  const idleLeft = frame.number(processorSignal(processor, 'u_sequencer.idle_q'));
  return { routine, cycle: nextWordCycle - idleLeft - 1 };
}
