/** From the listings to scheduled routines, and the datapath that they need. */
import {
  allowSections,
  ListingError,
  lower,
  parseListing,
  schedule,
  scheduleLoop,
  sectionOf,
  type Dataflow,
  type Schedule,
  type Storage,
} from '../../microcode';
import { machineOf, type Unit, type Units } from './machine';
import { bind, type Routine, type Wiring } from './wiring';

/** The registers that the bus loads. The working registers are numbered on from them. */
export const OPERANDS = ['x', 'y', 'b'];
export const KEY_FLAGS = ['bit', 'swap'];
const RESULTS = ['x3', 'y3'];
const INFINITY = 'infinity';
const MAX_REGISTERS = 64;

export interface ListingText {
  readonly file: string;
  readonly text: string | undefined;
}

export interface Dataflows {
  /** The variables that `setup` sets, which live on through the loop. */
  readonly variables: readonly string[];
  readonly setup: Dataflow;
  readonly swap?: Dataflow;
  readonly step: Dataflow;
  readonly convert: Dataflow;
  readonly invert: Dataflow;
}

export interface Schedules {
  readonly units: Units;
  readonly variables: readonly string[];
  readonly setup: Schedule;
  readonly swap?: Schedule;
  readonly step: Schedule & { readonly period: number };
  readonly convert: Schedule;
  readonly invert: Schedule;
}

export interface Program {
  readonly units: Units;
  readonly setup: Routine;
  readonly swap?: Routine;
  readonly step: Routine;
  readonly convert: Routine;
  readonly invert: Routine;
  readonly routines: readonly Routine[];
  readonly wiring: Wiring;
  /** The working registers, without the operands'. */
  readonly registers: number;
  readonly squarers: number;
  readonly adders: number;
  /** The flags that tests set. */
  readonly flags: readonly string[];
  readonly resultRegisters: readonly number[];
}

export function readListings(loop: ListingText, ending: ListingText, fieldBits: number): Dataflows {
  const ladder = parseListing(loop.file, loop.text);
  const conversion = parseListing(ending.file, ending.text);
  allowSections(ladder, ['setup', 'swap', 'step']);
  allowSections(conversion, ['convert', 'invert']);

  const setup = sectionOf(ladder, 'setup');
  const assigned = setup.statements.filter(({ expression }) => expression.kind !== 'test');
  const variables = [...new Set(assigned.map(({ target }) => target))];
  const outside = { fieldBits, readOnly: OPERANDS, inputs: OPERANDS };
  const inside = { ...outside, inputs: [...OPERANDS, ...variables], flags: KEY_FLAGS };
  const swap = ladder.sections.find(({ name }) => name === 'swap');
  const convert = lower(sectionOf(conversion, 'convert'), { ...inside, outputs: RESULTS });
  if (!convert.operations.some(({ flag }) => flag === INFINITY)) {
    const problem = `The section "convert" must set the flag "${INFINITY}".`;
    throw new ListingError(problem, convert.section.source);
  }
  return {
    variables,
    setup: lower(setup, { ...outside, outputs: variables }),
    swap: swap && lower(swap, { ...inside, outputs: variables }),
    step: lower(sectionOf(ladder, 'step'), { ...inside, outputs: variables }),
    convert,
    invert: lower(sectionOf(conversion, 'invert'), { ...outside, outputs: [RESULTS[0]] }),
  };
}

export function scheduleListings(dataflows: Dataflows, units: Units): Schedules {
  const machine = machineOf(units);
  const { variables, setup, swap, step, convert, invert } = dataflows;
  // Steps cannot overlap if a swap may come between them.
  const loop = swap ? schedule(step, machine) : scheduleLoop(step, machine);
  return {
    units,
    variables,
    setup: schedule(setup, machine),
    swap: swap && schedule(swap, machine),
    step: { ...loop, period: loop.period ?? loop.length },
    convert: schedule(convert, machine),
    invert: schedule(invert, machine),
  };
}

function outputRegister({ schedule: { slots }, registerOf, homes }: Routine, name: string): number {
  return registerOf[slots.findIndex(({ operation }) => operation.output === name)] ?? homes[name];
}

export function bindSchedules(schedules: Schedules): Program {
  const { units, variables } = schedules;
  const names = [...OPERANDS, ...variables];
  const homes = Object.fromEntries(names.map((name, register) => [name, register]));
  const wiring: Wiring = new Map();
  const routines: Routine[] = [];
  let existing = names.length;
  const add = (scheduled: Schedule, storage?: Partial<Storage>): Routine => {
    const firstTemporary = names.length;
    const routine = bind(scheduled, { homes, firstTemporary, existing, ...storage }, wiring);
    existing = Math.max(existing, ...routine.registerOf.map((register = 0) => register + 1));
    if (existing - OPERANDS.length > MAX_REGISTERS) {
      const problem = `This needs more than the ${MAX_REGISTERS} working registers that are allowed.`;
      throw new ListingError(problem, scheduled.dataflow.section.source);
    }
    routines.push(routine);
    return routine;
  };

  // The loop comes first, as it has least choice; the others then reuse its wires.
  const step = add(schedules.step);
  const setup = add(schedules.setup);
  const swap = schedules.swap && add(schedules.swap);
  const expiring = variables.filter((name) => !RESULTS.includes(name));
  const convert = add(schedules.convert, { expiring });
  const resultRegisters = RESULTS.map((name) => outputRegister(convert, name));
  const invertHomes = { ...homes, [RESULTS[0]]: resultRegisters[0] };
  const invert = add(schedules.invert, { homes: invertHomes, expiring });

  const slots = routines.flatMap((routine) => routine.schedule.slots);
  const used = (unit: Unit): number =>
    Math.max(1, ...slots.map(({ timing, instance }) => (timing.unit === unit ? instance + 1 : 0)));
  return {
    ...{ units, setup, swap, step, convert, invert, routines, wiring, resultRegisters },
    registers: existing - OPERANDS.length,
    squarers: used('squarer'),
    adders: used('adder'),
    flags: [...new Set([INFINITY, ...slots.flatMap(({ operation }) => operation.flag ?? [])])],
  };
}
