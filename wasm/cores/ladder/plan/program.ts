/** Scheduled sections, their registers, and the datapath that they need. */
import { allocate, ListingError, type Schedule, type Storage } from '#microcode';
import { INFINITY, RESULTS } from './listings';
import type { Unit, Units } from './machine';
import type { Blinding } from './protection';
import { bind, type Routine, type Wiring } from './wiring';

const MAX_REGISTERS = 64;
const MAX_SECTION_CYCLES = 20_000;

export interface Schedules {
  readonly units: Units;
  readonly operands: readonly string[];
  readonly variables: readonly string[];
  readonly blinding?: Blinding;
  readonly setup: Schedule;
  readonly swap?: Schedule;
  readonly step: Schedule & { readonly period: number };
  readonly convert: Schedule;
  readonly invert: Schedule;
}

/** The step has least choice, so it is bound first, and the other sections reuse its wires. */
export interface BoundStep {
  readonly routine: Routine;
  readonly wiring: Wiring;
}

/** The size of the datapath. */
export interface Outline {
  readonly units: Units;
  readonly operands: readonly string[];
  /** The working registers, without the operands'. */
  readonly registers: number;
  readonly squarers: number;
  readonly adders: number;
  /** The flags that tests set. */
  readonly flags: readonly string[];
}

export interface Program extends Outline {
  readonly blinding?: Blinding;
  readonly setup: Routine;
  readonly swap?: Routine;
  readonly step: Routine;
  readonly convert: Routine;
  readonly invert: Routine;
  readonly wiring: Wiring;
  readonly resultRegisters: readonly number[];
}

type Names = Pick<Schedules, 'operands' | 'variables'>;

function storageOf({ operands, variables }: Names): Storage {
  const names = [...operands, ...variables];
  const homes = Object.fromEntries(names.map((name, register) => [name, register]));
  return { homes, firstTemporary: names.length };
}

/** After the loop, the ladder's own registers are free for other values. */
function expiringOf({ variables }: Schedules): string[] {
  return variables.filter((name) => !RESULTS.includes(name));
}

export function bindStep(step: Schedule, names: Names): BoundStep {
  const wiring: Wiring = new Map();
  return { routine: bind(step, storageOf(names), wiring), wiring };
}

/** Straight code needs equally many registers however they are chosen, so this binds no wires. */
export function outlineOf(schedules: Schedules, step: BoundStep): Outline {
  const { units, operands, setup, swap, convert, invert } = schedules;
  const storage = storageOf(schedules);
  const once = swap ? [setup, swap] : [setup];
  const expiring = expiringOf(schedules);
  const count = Math.max(
    ...step.routine.registerOf.map((register = 0) => register + 1),
    ...once.map((section) => allocate(section, storage).count),
    ...[convert, invert].map((section) => allocate(section, { ...storage, expiring }).count),
  );
  const slots = [schedules.step, ...once, convert, invert].flatMap((section) => section.slots);
  const used = (unit: Unit): number =>
    Math.max(1, ...slots.map(({ timing, instance }) => (timing.unit === unit ? instance + 1 : 0)));
  const flags = slots.map(({ operation }) => operation.flag ?? INFINITY);
  return {
    units,
    operands,
    registers: count - operands.length,
    squarers: used('squarer'),
    adders: used('adder'),
    flags: [...new Set([INFINITY, ...flags])],
  };
}

function outputRegister({ schedule: { slots }, registerOf, homes }: Routine, name: string): number {
  return registerOf[slots.findIndex(({ operation }) => operation.output === name)] ?? homes[name];
}

function checkLength({ length, dataflow }: Schedule): void {
  if (length <= MAX_SECTION_CYCLES) return;
  const problem = `This section takes ${length} cycles, and the limit is ${MAX_SECTION_CYCLES}.`;
  throw new ListingError(problem, dataflow.section.source);
}

export function programOf(schedules: Schedules, step: BoundStep, outline: Outline): Program {
  const storage = storageOf(schedules);
  const { operands } = schedules;
  checkLength(schedules.step);
  const wiring = structuredClone(step.wiring);
  let existing = operands.length + outline.registers;
  const add = (section: Schedule, changes?: Partial<Storage>): Routine => {
    checkLength(section);
    const routine = bind(section, { ...storage, existing, ...changes }, wiring);
    existing = Math.max(existing, ...routine.registerOf.map((register = 0) => register + 1));
    if (existing - operands.length <= MAX_REGISTERS) return routine;
    const problem = `The program needs more than the ${MAX_REGISTERS} working registers that are allowed.`;
    throw new ListingError(problem, section.dataflow.section.source);
  };
  const setup = add(schedules.setup);
  const swap = schedules.swap && add(schedules.swap);
  const expiring = expiringOf(schedules);
  const convert = add(schedules.convert, { expiring });
  const resultRegisters = RESULTS.map((name) => outputRegister(convert, name));
  const homes = { ...storage.homes, [RESULTS[0]]: resultRegisters[0] };
  const invert = add(schedules.invert, { homes, expiring });
  const registers = existing - operands.length;
  return {
    ...outline,
    blinding: schedules.blinding,
    setup,
    swap,
    step: step.routine,
    convert,
    invert,
    wiring,
    registers,
    resultRegisters,
  };
}
