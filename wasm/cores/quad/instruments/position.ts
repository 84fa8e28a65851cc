/** Looks up the row in force from the model's program counter. */
import { cyclesIntoWord, KEY_INDEX, PC_SIGNAL } from '#lib';
import type { Frame } from '#sim';
import { phaseOf } from '../operations';
import type { Program, SectionName } from '../plan/assembler';
import type { Register, Row } from '../plan/row';

export interface Position {
  readonly section: SectionName;
  /** Counted from the start of the section. */
  readonly offset: number;
  readonly row: Row;
}

/** Null while the processor rests. */
export function positionOf({ words, routines }: Program, frame: Frame): Position | null {
  const word = words[frame.number(PC_SIGNAL)] ?? words[0];
  if (!word.section) return null;
  const offset = word.offset + cyclesIntoWord(word.cycles, frame);
  return { section: word.section, offset, row: routines[word.section].rows[offset] };
}

export function scalarBitOf(frame: Frame): number | null {
  return phaseOf(frame).id === 'step' ? frame.number(KEY_INDEX) : null;
}

export function registerSignal({ bank, word }: Pick<Register, 'bank' | 'word'>): string {
  return `gen_bank[${bank}].u_bank.gen_word[${word + 1}].value_q`;
}
