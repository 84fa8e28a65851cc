/** What the views show of any core that `point-core.ts` drives. */
import type { Block, SignalGroup, ValueFormat } from '#design';
import type { Frame } from '#sim';
import { addressOf, OPERANDS } from './point-core';

/** The index of the current bit in the top module's key_scanner. */
export const KEY_INDEX = 'u_key.index_q';
export const KEY_BIT = 'u_key.bit_q';
export const PC_SIGNAL = 'u_sequencer.pc_q';

export function keyBit(frame: Frame): { index: number; value: number } {
  return { index: frame.number(KEY_INDEX), value: frame.number(KEY_BIT) };
}

/** The sentence for a cycle in which the core is not busy. */
export function narrateRest(frame: Frame, loadsA: boolean): string {
  if (frame.number('write_i')) {
    const written = Object.entries(OPERANDS).find(
      ([name]) => (loadsA || name !== 'a') && addressOf(frame, name) === frame.number('address_i'),
    );
    return `The bus writes ${written?.[1] ?? 'a constant of the listing'} into its register.`;
  }
  if (frame.number('start_i')) return 'The start signal fetches the first control word.';
  if (!frame.number('done_o')) return 'The core waits for its operands.';
  if (frame.number('invert_i')) return 'Done: the inverse is on the output x.';
  return frame.number('infinity_o')
    ? 'Done: k·P is the point at infinity.'
    : 'Done: the affine coordinates of k·P are on the outputs.';
}

/** Counters read best in decimal, as the narration gives them. */
export const COUNTER_FORMAT: ValueFormat = {
  id: 'count',
  label: 'Count',
  appliesTo: (signal) => /\b(index_q|pc_q|repeats_q|count(_[iqo])?)$/.test(signal),
  format: (value) => String(value),
};

export const INPUT_BLOCK: Block = {
  id: 'bus',
  label: 'Input',
  kind: 'bus',
  shape: 'port',
  signals: ['data_i', 'address_i', 'write_i'],
};
export const RESULT_BLOCK: Block = {
  id: 'result',
  label: 'Result',
  kind: 'bus',
  shape: 'port',
  signals: ['x_o', 'y_o', 'infinity_o', 'done_o'],
};

/** @param scalarBit the index of the key bit in progress, if one is. */
export function keyBlock(scalarBit: (frame: Frame) => number | null): Block {
  return {
    id: 'key',
    label: 'Key',
    kind: 'storage',
    shape: 'register',
    signals: [KEY_INDEX, KEY_BIT, 'u_key.k_q'],
    caption: (frame) =>
      scalarBit(frame) === null ? 'k' : `bit ${scalarBit(frame)} is ${frame.number(KEY_BIT)}`,
  };
}

export function resultSignals(op: string): SignalGroup {
  return {
    label: 'Result',
    signals: op === 'inv' ? ['done_o', 'x_o'] : ['done_o', 'x_o', 'y_o', 'infinity_o'],
  };
}

/** For how many cycles the control word in force, which lasts `cycles`, has been so. */
export function cyclesIntoWord(cycles: number, frame: Frame): number {
  return Math.max(0, cycles - 1 - frame.number('u_sequencer.repeats_q'));
}
