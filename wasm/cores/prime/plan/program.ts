/** The instructions of all operations, with a register for every value. */
import {
  allocate,
  ListingError,
  type Fields,
  type Operand,
  type RomEntry,
  type Schedule,
  type Slot,
} from '#microcode';
import type { Sources } from '#sim';
import { compile } from './compile';
import { ConstantTable } from './constants';
import { KEY_FLAGS, type LoweredLeg, type LoweredRoute } from './listings';
import { productCycles } from './machine';
import { ADDRESSES, operationIdsOn, type OperationId } from './routes';
import type { Shape } from './shape';
import { issuesOf, SHORTEST, type Issue } from './timeline';

/** The RAM never has fewer, as a LUT holds 32 words anyway. An instruction can name twice as many. */
const USUAL_REGISTERS = 32;
const MAX_REGISTERS = 64;
/** With fewer, the shipped listings never hold more values than that at once. */
const CROWDING_MULTIPLIERS = 4;
const MAX_FLAGS = 16;
/** prime_pkg::flag_e. */
const FIXED_FLAGS = [...KEY_FLAGS, 'on_curve', 'infinity', 'valid'];

const OPCODES = {
  multiply: 'Multiply',
  square: 'Multiply',
  add: 'Add',
  subtract: 'Subtract',
  copy: 'Select',
  test: 'TestZero',
  below: 'TestBelow',
};

/** A leg as the hardware runs it. */
export interface Routine {
  readonly leg: LoweredLeg;
  readonly schedule: Schedule;
  /** The register of each variable, and that of each operation's result. */
  readonly homes: Readonly<Record<string, number>>;
  readonly registerOf: readonly (number | undefined)[];
  /** By their numbers. */
  readonly flags: readonly string[];
}

export interface Instruction extends RomEntry {
  /** Missing for those that end a run. */
  readonly place?: Issue & { readonly routine: Routine };
}

export interface Program {
  readonly instructions: readonly Instruction[];
  readonly entries: Readonly<Partial<Record<OperationId, number>>>;
  readonly routines: Readonly<Partial<Record<OperationId, readonly Routine[]>>>;
  readonly constants: ConstantTable['entries'];
  readonly registers: number;
}

/** A variable keeps its register from the leg that sets it to the last that needs it. */
function routinesOf(route: LoweredRoute, schedules: readonly Schedule[]): Routine[] {
  const ports = Object.entries({ ...route.inputs, ...route.results });
  const fixed = Object.fromEntries(ports.map(([name, at]) => [name, ADDRESSES.indexOf(at)]));
  const flags = [...FIXED_FLAGS];
  let before = fixed;
  return route.legs.map((leg, index) => {
    const homes = { ...fixed };
    for (const name of leg.live.filter((each) => Object.hasOwn(before, each)))
      homes[name] = before[name];
    for (const name of leg.live.filter((each) => !Object.hasOwn(homes, each))) {
      let free = ADDRESSES.length;
      while (Object.values(homes).includes(free)) free++;
      homes[name] = free;
    }
    before = homes;
    const schedule = schedules[index];
    const firstTemporary = Math.max(ADDRESSES.length - 1, ...Object.values(homes)) + 1;
    const { registerOf, count } = allocate(schedule, { homes, firstTemporary });
    const { section, operations } = leg.dataflow;
    if (count > MAX_REGISTERS)
      throw new ListingError(
        `This needs ${count} registers, and the RAM has ${MAX_REGISTERS}.`,
        section.source,
      );
    for (const { flag, source } of operations) {
      if (flag && !flags.includes(flag) && flags.push(flag) > MAX_FLAGS)
        throw new ListingError(
          `There are flags for ${MAX_FLAGS - FIXED_FLAGS.length} tests of your own.`,
          source,
        );
    }
    return { leg, schedule, homes, registerOf, flags };
  });
}

class Assembler {
  readonly table: ConstantTable;

  constructor(private readonly shape: Shape) {
    this.table = new ConstantTable(shape);
  }

  instructionsOf(route: LoweredRoute, routine: Routine): Instruction[] {
    const { leg, schedule } = routine;
    return issuesOf(leg, schedule).map((issue, index, all) => {
      const { what, cycles } = issue;
      const fields: Fields = {
        phase: `prime_pkg::${leg.phase}`,
        modulus: leg.isModuloN ? 'prime_pkg::ModuloN' : 0,
        cycles,
        ...(typeof what === 'string'
          ? this.control(what, route, routine)
          : this.arithmetic(what, cycles, route, routine)),
        loops: Boolean(leg.scans) && index === all.length - 1,
      };
      const sources = typeof what === 'string' ? [] : [what.operation.source];
      return { fields: named(fields), sources, place: { ...issue, routine } };
    });
  }

  private control(opcode: string, route: LoweredRoute, routine: Routine): Fields {
    const { scans, requires } = routine.leg;
    const scalars = opcode === 'NextBit' ? scans! : [];
    return {
      opcode: `prime_pkg::${opcode}`,
      ...this.operands(
        scalars.map((name) => ({ kind: 'variable', name })),
        route,
        routine,
      ),
      flag: opcode === 'Require' ? routine.flags.indexOf(requires!) : 0,
    };
  }

  private arithmetic(slot: Slot, cycles: number, route: LoweredRoute, routine: Routine): Fields {
    const { id, kind, operands, shift, flag } = slot.operation;
    const [first, second = first] = operands;
    const isChoice = first.kind === 'choice';
    const repeats = Math.max(0, shift - 1);
    return {
      opcode: `prime_pkg::${OPCODES[kind]}`,
      unit: slot.instance,
      ...this.operands(isChoice ? [first.ifSet, first.ifClear] : [first, second], route, routine),
      target: flag ? 0 : routine.registerOf[id]!,
      flag: routine.flags.indexOf(isChoice ? first.flag : (flag ?? KEY_FLAGS[0])),
      cycles: cycles - repeats * productCycles(this.shape),
      repeats,
    };
  }

  private operands(operands: readonly Operand[], route: LoweredRoute, routine: Routine): Fields {
    const { homes, registerOf, leg } = routine;
    const entries = operands.flatMap((operand, index): [string, number | boolean][] => {
      const side = 'ab'[index];
      if (operand.kind === 'result') return [[`${side}.index`, registerOf[operand.id]!]];
      if (operand.kind === 'choice') throw new Error('Lowering makes a copy of every choice.');
      const [name, value] =
        operand.kind === 'constant'
          ? [String(operand.value), BigInt(operand.value)]
          : [operand.name, route.constants[operand.name]];
      if (Object.hasOwn(homes, name)) return [[`${side}.index`, homes[name]]];
      return [
        [`${side}.is_constant`, true],
        [`${side}.index`, this.table.indexOf(name, value, leg.isModuloN)],
      ];
    });
    return Object.fromEntries(entries);
  }
}

function named(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, v]) => [`instruction_o.${name}`, v]),
  );
}

/** At address 0, where an operation that the curve lacks begins. A start has cleared its flag. */
const REFUSAL: Instruction = {
  fields: named({ opcode: 'prime_pkg::Require', flag: 'prime_pkg::FlagValid', cycles: SHORTEST }),
  sources: [],
};

export function programOf(shape: Shape, sources: Sources): Program {
  const assembler = new Assembler(shape);
  const instructions = [REFUSAL];
  const entries: Partial<Record<OperationId, number>> = {};
  const routines: Partial<Record<OperationId, Routine[]>> = {};
  for (const op of operationIdsOn(shape.curve)) {
    const { lowered, schedules } = compile(op, shape, sources);
    const phase = `prime_pkg::${lowered.legs.at(-1)!.phase}`;
    entries[op] = instructions.length;
    routines[op] = routinesOf(lowered, schedules());
    instructions.push(
      ...routines[op].flatMap((routine) => assembler.instructionsOf(lowered, routine)),
      { fields: named({ opcode: 'prime_pkg::Stop', phase, cycles: shape.segments }), sources: [] },
    );
  }
  const used = Object.values(routines)
    .flat()
    .flatMap(({ registerOf }) => registerOf.map((register = 0) => register + 1));
  const registers = Math.max(USUAL_REGISTERS, ...used);
  return { instructions, entries, routines, constants: assembler.table.entries, registers };
}

/** For an estimate, which is spared the assembly where the answer is known. */
export function registerCount(shape: Shape, sources: Sources): number {
  if (shape.multipliers < CROWDING_MULTIPLIERS) return USUAL_REGISTERS;
  return programOf(shape, sources).registers;
}
