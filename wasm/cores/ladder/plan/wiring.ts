/**
 * Binds a schedule to registers and multiplexers. The datapath gets only the wires that the program
 * uses, so each value goes to the register, and each operand to the side, that needs fewest new ones.
 */
import {
  allocate,
  firstWrite,
  isChained,
  valuesRead,
  type Operand,
  type Schedule,
  type Slot,
  type Storage,
  type Value,
} from '#microcode';

/** The sources of each multiplexer, both by name: `multiplier0a`, `register4`, `adder0`, `zero`. */
export type Wiring = Map<string, string[]>;

/** A scheduled section with its registers. */
export interface Routine {
  readonly schedule: Schedule;
  readonly homes: Storage['homes'];
  readonly registerOf: readonly (number | undefined)[];
  /** By operation id: its first operand enters on side b. */
  readonly crossed: readonly boolean[];
}

/** The setting of one multiplexer in one cycle. Without a flag, both sources are the same. */
export interface Route {
  readonly mux: string;
  readonly flag?: string;
  readonly ifSet: string;
  readonly ifClear: string;
}

export const registerName = (register: number): string => `register${register}`;
export const unitName = ({ timing, instance }: Slot): string => `${timing.unit}${instance}`;

const fixedRoute = (mux: string, source: string): Route => ({
  mux,
  ifSet: source,
  ifClear: source,
});

/** Undefined while the value has no register yet. */
function sourceOf(routine: Routine, reader: Slot, value: Value): string | undefined {
  if (value.kind === 'constant') return value.value ? 'one' : 'zero';
  if (value.kind === 'variable') return registerName(routine.homes[value.name]);
  const maker = routine.schedule.slots[value.id];
  if (isChained(maker, reader)) return unitName(maker);
  const register = routine.registerOf[value.id];
  return register === undefined ? undefined : registerName(register);
}

function operandRoutes(routine: Routine, slot: Slot, crossed: boolean): Partial<Route>[] {
  const { kind, id, operands } = slot.operation;
  const destination = routine.registerOf[id];
  if (kind === 'copy' && destination === undefined) return [];
  return operands.map((operand: Operand, index) => {
    const side = 'ab'[crossed ? 1 - index : index];
    const mux = kind === 'copy' ? registerName(destination!) : unitName(slot) + side;
    const [ifSet, ifClear] = (
      operand.kind === 'choice' ? [operand.ifSet, operand.ifClear] : [operand, operand]
    ).map((value) => sourceOf(routine, slot, value));
    return { mux, flag: operand.kind === 'choice' ? operand.flag : undefined, ifSet, ifClear };
  });
}

/** A run of squarings is done in passes, of which only the last may be shorter than the first. */
export const passCycles = ({ timing }: Slot): number => firstWrite(timing) + 1;

function storeRoutes(routine: Routine, slot: Slot, age: number): Route[] {
  const { operation, timing } = slot;
  const register = routine.registerOf[operation.id];
  if (register === undefined || operation.kind === 'copy') return [];
  const endsPass = (age + 1) % passCycles(slot) === 0 || age === timing.latency - 1;
  return endsPass ? [fixedRoute(registerName(register), unitName(slot))] : [];
}

/** Each later pass takes up what the one before has stored. */
function roundRoutes(routine: Routine, slot: Slot): Route[] {
  const register = routine.registerOf[slot.operation.id];
  const goesRound = register !== undefined && passCycles(slot) < slot.timing.latency;
  return goesRound ? [fixedRoute(`${unitName(slot)}a`, registerName(register))] : [];
}

/** The multiplexers that an operation sets, `age` cycles after its start. */
export function routesOf(routine: Routine, slot: Slot, age: number): Route[] {
  const crossed = routine.crossed[slot.operation.id];
  const reads = age === 0 ? operandRoutes(routine, slot, crossed) : roundRoutes(routine, slot);
  const startsPass = age % passCycles(slot) === 0;
  return [...(startsPass ? (reads as Route[]) : []), ...storeRoutes(routine, slot, age)];
}

function missingWires(wiring: Wiring, routes: readonly Partial<Route>[]): number {
  let missing = 0;
  for (const { mux, ifSet, ifClear } of routes) {
    const sources = wiring.get(mux!);
    if (ifSet && !sources?.includes(ifSet)) missing++;
    if (ifClear && ifClear !== ifSet && !sources?.includes(ifClear)) missing++;
  }
  return missing;
}

function connect(wiring: Wiring, routes: readonly Partial<Route>[]): void {
  for (const { mux, ifSet, ifClear } of routes) {
    const sources = wiring.get(mux!) ?? [];
    for (const source of [ifClear, ifSet]) {
      if (source && !sources.includes(source)) sources.push(source);
    }
    wiring.set(mux!, sources);
  }
}

/** Adds the routine's wires to `wiring`. */
export function bind(schedule: Schedule, storage: Storage, wiring: Wiring): Routine {
  const { slots } = schedule;
  const { homes } = storage;
  const registerOf = slots.map(({ operation: { output } }) => (output ? homes[output] : undefined));
  const crossed = slots.map(() => false);
  const routine = { schedule, homes, registerOf, crossed };
  const readers = slots.map((): Slot[] => []);
  for (const slot of slots) {
    for (const value of valuesRead(slot.operation)) {
      if (value.kind === 'result') readers[value.id].push(slot);
    }
  }

  const readCost = (slot: Slot, isCrossed: boolean): number =>
    isCrossed && slot.operation.operands.length < 2
      ? Infinity
      : missingWires(wiring, operandRoutes(routine, slot, isCrossed));
  const settled = new Set<Slot>();
  const settle = (slot: Slot): void => {
    const isCrossed = readCost(slot, true) < readCost(slot, false);
    const routes = operandRoutes(routine, slot, isCrossed);
    const isKnown = routes.length > 0 && routes.every(({ ifSet, ifClear }) => ifSet && ifClear);
    if (settled.has(slot) || !isKnown) return;
    settled.add(slot);
    crossed[slot.operation.id] = isCrossed;
    connect(wiring, routes);
  };
  const lastRoutes = (slot: Slot): Route[] => [
    ...storeRoutes(routine, slot, slot.timing.latency - 1),
    ...roundRoutes(routine, slot),
  ];

  for (const slot of slots) {
    connect(wiring, lastRoutes(slot));
    settle(slot);
  }
  const choose = (slot: Slot, free: readonly number[]): number => {
    const { id } = slot.operation;
    const costs = free.map((register) => {
      registerOf[id] = register;
      const reads = readers[id].map((next) =>
        Math.min(readCost(next, false), readCost(next, true)),
      );
      return reads.reduce((sum, cost) => sum + cost, missingWires(wiring, lastRoutes(slot)));
    });
    const best = free[costs.indexOf(Math.min(...costs))];
    registerOf[id] = best;
    connect(wiring, lastRoutes(slot));
    [slot, ...readers[id]].forEach(settle);
    return best;
  };
  allocate(schedule, { ...storage, choose });
  return routine;
}
