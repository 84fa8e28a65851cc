/** The microprogram's words, field by field. */
import {
  distinctLines,
  indexBits,
  readyAt,
  type Operand,
  type RomEntry,
  type Slot,
  type Value,
} from '#microcode';
import type { Program, Routine } from './program';

/** The operations that read and that write the storage in one cycle of a routine. */
export function portUsers({ schedule }: Routine, cycle: number): { reader?: Slot; writer?: Slot } {
  return {
    reader: schedule.slots.find(({ start }) => start === cycle),
    writer: schedule.slots.find((slot) => !slot.operation.flag && readyAt(slot) - 1 === cycle),
  };
}

/** How many idle cycles follow each word. */
function idleCounts({ wordCycles, schedule }: Routine): number[] {
  return wordCycles.map((cycle, index) => (wordCycles[index + 1] ?? schedule.length) - cycle - 1);
}

function actionOf({ operation, instance }: Slot, { contract }: Routine): string | undefined {
  if (operation.kind === 'multiply') return `Multiply${instance}`;
  return operation.flag && ['TestFirst', 'TestSecond'][contract.tests!.indexOf(operation.flag)];
}

function sourceOf({ operation: { kind, operands }, instance }: Slot): string {
  if (kind === 'multiply') return `FromProduct${instance}`;
  if (kind === 'add') return 'FromAdder';
  if (operands[0].kind === 'constant') return operands[0].value ? 'FromOne' : 'FromZero';
  return 'FromSquarer';
}

/** An operand's two addresses: for a clear choice flag, and for a set one. */
function addressesOf(operand: Operand | undefined, routine: Routine, program: Program): number[] {
  const addressOf = (value: Value | undefined): number => {
    if (value?.kind === 'variable') return program.variables.indexOf(value.name);
    return value?.kind === 'result' ? routine.addressOf[value.id]! : 0;
  };
  const values = operand?.kind === 'choice' ? [operand.ifClear, operand.ifSet] : [operand, operand];
  return values.map(addressOf);
}

export function wordsOf(routine: Routine, program: Program): RomEntry[] {
  const idle = idleCounts(routine);
  const member = (name?: string | false): string | number => (name ? `fap_pkg::${name}` : 0);
  return routine.wordCycles.map((cycle, index) => {
    const { reader, writer } = portUsers(routine, cycle);
    const read = reader?.operation;
    const destination = writer && routine.addressOf[writer.operation.id];
    const [a, b] = [0, 1].map((side) => addressesOf(read?.operands[side], routine, program));
    return {
      fields: {
        'word_o.action': member(reader && actionOf(reader, routine)),
        'word_o.a': a[0],
        'word_o.b': b[0],
        'word_o.a_if_set': a[1],
        'word_o.b_if_set': b[1],
        'word_o.shift_by_gap': read?.count !== undefined,
        'word_o.shift': read?.shift ?? 0,
        'word_o.source': member(destination !== undefined && sourceOf(writer!)),
        'word_o.destination': destination ?? 0,
        'word_o.idle': idle[index],
        'word_o.last': index === idle.length - 1,
      },
      sources: distinctLines([reader, writer].flatMap((slot) => slot?.operation.source ?? [])),
    };
  });
}

export function counterBits(program: Program): { pcBits: number; idleBits: number } {
  const longestWait = Math.max(...[...program.routines.values()].flatMap(idleCounts));
  return { pcBits: indexBits(program.romWords + 1), idleBits: indexBits(longestWait + 1) };
}
