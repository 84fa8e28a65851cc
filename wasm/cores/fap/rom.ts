/** The generated packages: the microprogram as `fap_sequencer.sv` reads it, and the F-function. */
import type { NormalBasis } from '../../math/normal-basis';
import {
  distinctLines,
  indexBits,
  packFields,
  readyAt,
  romFunction,
  type Field,
  type Operand,
  type Slot,
  type Value,
} from '../../microcode';
import { ADDRESS_BITS, SHIFT_BITS, type Program, type Routine } from './program';
import { ROUTINE_NAMES } from './routines';

/** The codes of `fap_pkg::action_e` and `fap_pkg::source_e`. */
export const ACTION = { none: 0, firstTest: 1, firstMultiplier: 4 };
export const SOURCE = { none: 0, adder: 1, squarer: 2, zero: 3, one: 4, firstProduct: 8 };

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

function actionOf({ operation, instance }: Slot, { contract }: Routine): number {
  if (operation.kind === 'multiply') return ACTION.firstMultiplier + instance;
  return operation.flag ? ACTION.firstTest + contract.tests!.indexOf(operation.flag) : ACTION.none;
}

function sourceOf({ operation: { kind, operands }, instance }: Slot): number {
  if (kind === 'multiply') return SOURCE.firstProduct + instance;
  if (kind === 'add') return SOURCE.adder;
  if (operands[0].kind === 'constant') return operands[0].value ? SOURCE.one : SOURCE.zero;
  return SOURCE.squarer;
}

/** An operand's two addresses: for a clear choice flag, and for a set one. */
function addressFields(operand: Operand | undefined, routine: Routine, program: Program): Field[] {
  const addressOf = (value: Value | undefined): number => {
    if (value?.kind === 'variable') return program.variables.indexOf(value.name);
    return value?.kind === 'result' ? routine.addressOf[value.id]! : 0;
  };
  const values = operand?.kind === 'choice' ? [operand.ifClear, operand.ifSet] : [operand, operand];
  return values.map((value) => [addressOf(value), ADDRESS_BITS]);
}

function wordsOf(routine: Routine, program: Program, idleBits: number) {
  const idle = idleCounts(routine);
  return routine.wordCycles.map((cycle, index) => {
    const { reader, writer } = portUsers(routine, cycle);
    const read = reader?.operation;
    const destination = writer && routine.addressOf[writer.operation.id];
    const fields: Field[] = [
      [index === idle.length - 1, 1],
      [idle[index], idleBits],
      [reader ? actionOf(reader, routine) : ACTION.none, 3],
      ...addressFields(read?.operands[0], routine, program),
      ...addressFields(read?.operands[1], routine, program),
      [read?.count !== undefined, 1],
      [read?.shift ?? 0, SHIFT_BITS],
      [destination === undefined ? SOURCE.none : sourceOf(writer!), 4],
      [destination ?? 0, ADDRESS_BITS],
    ];
    return {
      bits: packFields(fields),
      width: fields.reduce((sum, [, width]) => sum + width, 0),
      sources: distinctLines([reader, writer].flatMap((slot) => slot?.operation.source ?? [])),
    };
  });
}

export function counterBits(program: Program): { pcBits: number; idleBits: number } {
  const longestWait = Math.max(...[...program.routines.values()].flatMap(idleCounts));
  return { pcBits: indexBits(program.romWords + 1), idleBits: indexBits(longestWait + 1) };
}

export function programPackage(program: Program): string {
  const { pcBits, idleBits } = counterBits(program);
  const words = [...program.routines.values()].flatMap((each) => wordsOf(each, program, idleBits));
  const entries = ROUTINE_NAMES.map((name) => {
    const routine = program.routines.get(name);
    const sources = routine ? [routine.schedule.dataflow.section.source] : [];
    return { bits: BigInt(routine?.entry ?? 0), sources };
  });
  return `// Generated from the listings: the microprogram, and where each routine starts.
package fap_program_pkg;

  localparam int PcBits = ${pcBits};
  localparam int IdleBits = ${idleBits};
  localparam int StorageWords = ${program.storageWords};

${romFunction('entry', entries, pcBits)}

${romFunction('word', words, words[0].width, pcBits)}

endpackage
`;
}

export function basisPackage(basis: NormalBasis): string {
  const { bits } = basis.field;
  const rows = basis.productRows().map((row) => {
    const columns = Array.from({ length: basis.type }, (_, term) => row[term] ?? 2 * bits);
    return `    {${columns.map((column) => `32'd${column}`).join(', ')}}`;
  });
  return `// Generated: the Gaussian normal basis of GF(2^${bits}).
package normal_basis_pkg;

  localparam int Bits = ${bits};
  localparam int Type = ${basis.type};

  // In polynomial basis: the field's polynomial, the generator beta, and the coefficients whose
  // parity is the top normal coordinate.
  localparam logic [Bits:0] Poly = ${bits + 1}'h${basis.field.modulus.toString(16)};
  localparam logic [Bits-1:0] Beta = ${bits}'h${basis.generator.toString(16)};
  localparam logic [Bits-1:0] TopCoordinateTerms = ${bits}'h${basis.coordinateTerms(bits - 1).toString(16)};

  // The F-function, last row first: row i lists the bits of y that multiply bit i of x.
  // ${2 * bits} stands for no bit.
  localparam logic [32*Bits*Type-1:0] Columns = {
${rows.reverse().join(',\n')}
  };

endpackage
`;
}
