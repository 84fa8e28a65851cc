/** List scheduling of code that runs once: the longest remaining path goes first. */
import { constraintsOf, type Constraint } from './constraints';
import type { Dataflow, Operation } from './dataflow';
import { readyAt, type Machine, type Schedule, type Slot, type Timing } from './machine';
import { claimsOf, Reservations } from './reservations';
import { ListingError } from './source';

/** For each operation, the cycles from its start to the end if no unit were ever busy. */
export function heightsOf(timings: readonly Timing[], within: readonly Constraint[]): number[] {
  const heights = timings.map(({ latency }) => latency);
  for (const { from, to, delay } of within.toSorted((a, b) => b.from - a.from)) {
    heights[from] = Math.max(heights[from], delay + heights[to]);
  }
  return heights;
}

export function lengthOf({ section }: Dataflow, slots: readonly Slot[]): number {
  return Math.max(1, section.minCycles, ...slots.map(readyAt));
}

function checkPin({ pin, source }: Operation, earliest: number, start: number): void {
  if (pin === undefined || start === pin - 1) return;
  const reason =
    earliest >= pin
      ? `its operands and its destination are ready in cycle ${earliest + 1}`
      : `its unit is busy until cycle ${start}`;
  throw new ListingError(`This cannot start in cycle ${pin}: ${reason}.`, source);
}

export function schedule(dataflow: Dataflow, machine: Machine): Schedule {
  const { operations } = dataflow;
  const timings = operations.map((operation) => machine.timing(operation));
  const within = constraintsOf(operations, timings).filter(({ passes }) => passes === 0);
  const heights = heightsOf(timings, within);
  const successors = operations.map((): Constraint[] => []);
  const waitingFor = operations.map(() => 0);
  for (const constraint of within) {
    successors[constraint.from].push(constraint);
    waitingFor[constraint.to]++;
  }

  const urgency = ({ id, pin }: Operation): number => (pin ? 1e9 - pin : heights[id]);
  const earliest = operations.map(() => 0);
  const reservations = new Reservations(machine);
  const slots: Slot[] = new Array(operations.length);
  const ready = operations.filter(({ id }) => waitingFor[id] === 0);
  while (ready.length > 0) {
    const operation = ready.sort((a, b) => urgency(a) - urgency(b) || b.id - a.id).pop()!;
    const { id, pin = 1 } = operation;
    const placement = reservations.place(claimsOf(timings[id]), Math.max(earliest[id], pin - 1))!;
    checkPin(operation, earliest[id], placement.start);
    slots[id] = { operation, timing: timings[id], ...placement };
    for (const { to, delay } of successors[id]) {
      earliest[to] = Math.max(earliest[to], placement.start + delay);
      if (--waitingFor[to] === 0) ready.push(operations[to]);
    }
  }
  return { dataflow, slots, length: lengthOf(dataflow, slots) };
}
