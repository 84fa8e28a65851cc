/**
 * Modulo scheduling: the next pass of a loop starts before the last one has finished. Periods are
 * tried from a lower bound upwards, each by a depth-first search over start cycles.
 */
import { constraintsOf, type Constraint } from './constraints';
import { flagsRead, type Dataflow, type Operation } from './dataflow';
import type { Machine, Schedule, Slot, Timing } from './machine';
import { claimsOf, Reservations } from './reservations';
import { heightsOf, lengthOf, schedule } from './schedule';

/** Placements tried per period. Giving up costs a cycle of the period, never correctness. */
const SEARCH_BUDGET = 600;
const PERIODS_TRIED = 64;
const STARTS_PER_OPERATION = 6;
/** Longer bodies are not overlapped, as the search is cubic in their size. */
const MAX_OVERLAPPED_OPERATIONS = 64;

interface Problem {
  readonly operations: readonly Operation[];
  readonly machine: Machine;
  readonly timings: readonly Timing[];
  readonly constraints: readonly Constraint[];
  readonly heights: readonly number[];
  /** For each resource, the cycles that one pass takes of each instance. */
  readonly load: Readonly<Record<string, number>>;
}

/** gap[a][b] is the least start[b] - start[a] (Floyd-Warshall); null if the period is too short. */
function leastGaps({ operations, constraints }: Problem, period: number): number[][] | null {
  const gap = operations.map((a) => operations.map((b) => (a === b ? 0 : -Infinity)));
  for (const { from, to, delay, passes } of constraints) {
    gap[from][to] = Math.max(gap[from][to], delay - passes * period);
  }
  for (let via = 0; via < gap.length; via++) {
    for (const row of gap) {
      for (let to = 0; to < row.length; to++) row[to] = Math.max(row[to], row[via] + gap[via][to]);
    }
  }
  return gap.some((row, id) => row[id] > 0) ? null : gap;
}

/** The least period from `low` to `high` that the dependences between passes allow, by bisection. */
function leastPeriod(problem: Problem, low: number, high: number): number {
  if (low >= high) return low;
  const middle = Math.floor((low + high) / 2);
  return leastGaps(problem, middle)
    ? leastPeriod(problem, low, middle)
    : leastPeriod(problem, middle + 1, high);
}

/** The hardware's flags change when a pass starts, so they must be read within the first period. */
function latestStart({ operations, timings }: Problem, id: number, period: number): number {
  const { latency } = timings[id];
  const isOutside = (name: string): boolean => operations.every(({ flag }) => flag !== name);
  const latest = 2 * period - latency;
  return flagsRead(operations[id]).some(isOutside) ? Math.min(latest, period - 1) : latest;
}

function fit(problem: Problem, period: number): Slot[] | null {
  const { operations, timings, heights, load } = problem;
  const gap = leastGaps(problem, period);
  if (!gap) return null;
  const reservations = new Reservations(problem.machine, period);
  const slots: Slot[] = new Array(operations.length);
  let budget = SEARCH_BUDGET;

  const search = (open: readonly number[], low: number[], high: number[]): boolean => {
    if (open.length === 0) return true;
    // The busiest unit first; on it, the operation with the least room.
    const [id, ...rest] = open.toSorted(
      (a, b) =>
        load[timings[b].unit] - load[timings[a].unit] ||
        high[a] - low[a] - (high[b] - low[b]) ||
        heights[b] - heights[a],
    );
    const claims = claimsOf(timings[id]);
    let from = low[id];
    for (let tried = 0; tried < STARTS_PER_OPERATION && budget-- > 0; tried++) {
      const placement = reservations.place(claims, from, high[id]);
      if (!placement) return false;
      const { start } = placement;
      slots[id] = { operation: operations[id], timing: timings[id], ...placement };
      const lower = low.map((bound, other) => Math.max(bound, start + gap[id][other]));
      const upper = high.map((bound, other) => Math.min(bound, start - gap[other][id]));
      if (search(rest, lower, upper)) return true;
      reservations.release(claims, placement);
      from = start + claims[0].cycles;
    }
    return false;
  };

  const ids = operations.map(({ id }) => id);
  const latest = ids.map((id) => latestStart(problem, id, period));
  const low = ids.map((id) => Math.max(...ids.map((other) => gap[other][id])));
  const high = ids.map((id) => Math.min(...ids.map((other) => latest[other] - gap[id][other])));
  return search(ids, low, high) ? slots : null;
}

/** A body with pinned cycles is taken as written, without overlap. */
export function scheduleLoop(dataflow: Dataflow, machine: Machine): Schedule {
  const { operations, section } = dataflow;
  const apart = schedule(dataflow, machine);
  const isFixed = section.minCycles > 0 || operations.some(({ pin }) => pin);
  if (!isFixed && operations.length <= MAX_OVERLAPPED_OPERATIONS) {
    const timings = apart.slots.map(({ timing }) => timing);
    const claims = timings.flatMap(claimsOf);
    const load: Record<string, number> = {};
    for (const { resource, cycles } of claims) {
      load[resource] = (load[resource] ?? 0) + cycles / machine.resources[resource];
    }
    const constraints = constraintsOf(operations, timings);
    const within = constraints.filter(({ passes }) => passes === 0);
    const heights = heightsOf(timings, within);
    const problem = { operations, machine, timings, constraints, heights, load };
    const bound = Math.max(1, ...Object.values(load), ...claims.map(({ cycles }) => cycles));
    // The small allowance keeps rounding in the sums from raising the bound.
    const first = leastPeriod(problem, Math.ceil(bound - 1e-6), apart.length);
    for (let period = first; period < Math.min(apart.length, first + PERIODS_TRIED); period++) {
      const slots = fit(problem, period);
      if (slots) return { dataflow, slots, length: lengthOf(dataflow, slots), period };
    }
  }
  return { ...apart, period: apart.length };
}
