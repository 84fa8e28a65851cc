/** The listings, scheduled for one processor's units. */
import { memoise, perObject } from '#base';
import {
  allocate,
  allowSections,
  constantsOf,
  flagsRead,
  ListingError,
  lower,
  parseListing,
  schedule,
  sectionOf,
  valuesRead,
  type Constants,
  type Dataflow,
  type Listing,
  type Machine,
  type Schedule,
  type Section,
} from '#microcode';
import type { Sources } from '#sim';
import type { Architecture } from '../parameters';
import { isNeeded, listingsOf, variablesOf, type RoutineContract } from './routines';

export const SHIFT_BITS = 5;
export const ADDRESS_BITS = 5;
/** The most squarings, or Frobenius maps, in one cycle. */
export const MAX_SHIFT = 2 ** SHIFT_BITS - 1;

export interface Routine {
  readonly name: string;
  readonly contract: RoutineContract;
  readonly schedule: Schedule;
  /** The storage address of each operation's result. */
  readonly addressOf: readonly (number | undefined)[];
  /** The ROM address of its first word. */
  readonly entry: number;
  /** For each of its words, the cycle of the schedule in which it is carried out. */
  readonly wordCycles: readonly number[];
  /** With the cycle that fetches its first word. */
  readonly cycles: number;
}

export interface Program {
  readonly listings: readonly Listing[];
  readonly constants: Constants;
  /** In the order of the ROM. */
  readonly routines: ReadonlyMap<string, Routine>;
  readonly variables: readonly string[];
  readonly storageWords: number;
  readonly romWords: number;
}

/** One operation can read the storage in a cycle, and one can write it. */
function machineOf({ multipliers, steps, stages }: Architecture): Machine {
  const read = { resource: 'read', at: 0 };
  const writeAt = (at: number) => ({ resource: 'write', at });
  return {
    resources: { multiply: multipliers, add: 1, square: 1, test: 1, read: 1, write: 1 },
    timing({ kind, operands }) {
      // The controller needs a test's outcome from a register, before the routine's last cycle.
      if (kind === 'test') return { unit: kind, latency: 2, ports: [read] };
      if (kind === 'multiply') {
        const ready = steps + stages;
        return { unit: kind, latency: ready + 1, interval: steps, ports: [read, writeAt(ready)] };
      }
      const isCut = stages > 1 && kind !== 'add' && operands[0].kind !== 'constant';
      const unit = kind === 'add' ? kind : 'square';
      return { unit, latency: isCut ? 2 : 1, ports: [read, writeAt(Number(isCut))] };
    },
  };
}

/** Refuses what the listing language allows but this processor cannot do. */
function checkOperations({ section, operations }: Dataflow, contract: RoutineContract): void {
  const { tests = [], choice } = contract;
  for (const operation of operations) {
    const fail = (problem: string): never => {
      throw new ListingError(problem, operation.source);
    };
    const usesConstant = valuesRead(operation).some(({ kind }) => kind === 'constant');
    if (usesConstant && (operation.kind !== 'copy' || operation.operands[0].kind === 'choice')) {
      fail('The storage holds no constants. Give this one a name first, as in "one = 1".');
    }
    if (operation.flag && !tests.includes(operation.flag)) {
      fail(`The controller reads no test "${operation.flag}" after this section.`);
    }
    if (flagsRead(operation).some((flag) => flag !== choice)) {
      fail('Only the controller can steer a choice, not a test of the same section.');
    }
  }
  const missing = tests.find((name) => !operations.some(({ flag }) => flag === name));
  if (missing) {
    throw new ListingError(`The controller needs the test "${missing}" here.`, section.source);
  }
}

function dataflowOf(section: Section, contract: RoutineContract, fap: Architecture): Dataflow {
  const dataflow = lower(section, {
    fieldBits: fap.bits,
    inputs: contract.reads.split(' '),
    outputs: contract.writes.split(' '),
    flags: contract.choice ? [contract.choice] : [],
    counts: contract.counts,
    known: contract.knowsA ? { a: fap.curve.a === 1n ? 1 : 0 } : undefined,
    maxShift: MAX_SHIFT,
  });
  checkOperations(dataflow, contract);
  return dataflow;
}

/** The cycles in which an operation starts or ends. The others take no word of the ROM. */
function busyCycles({ slots }: Schedule): number[] {
  const cycles = slots.flatMap(({ start, timing }) => timing.ports!.map(({ at }) => start + at));
  return [...new Set([0, ...cycles])].sort((a, b) => a - b);
}

function compile(fap: Architecture, sources: Sources): Program {
  const machine = machineOf(fap);
  const variables = variablesOf(fap);
  const homes = Object.fromEntries(variables.map((name, address) => [name, address]));
  const routines = new Map<string, Routine>();
  const listings: Listing[] = [];
  let [romWords, storageWords] = [0, 0];

  for (const expected of listingsOf(fap)) {
    const listing = parseListing(expected.file, sources[expected.file]);
    listings.push(listing);
    allowSections(listing, Object.keys(expected.routines));
    for (const [name, contract] of Object.entries(expected.routines)) {
      if (!isNeeded(fap, expected, name)) continue;
      const section = sectionOf(listing, name);
      const plan = schedule(dataflowOf(section, contract, fap), machine);
      const { registerOf, count } = allocate(plan, { homes, firstTemporary: variables.length });
      if (count > 2 ** ADDRESS_BITS) {
        const problem = `This section needs ${count} words of storage, of ${2 ** ADDRESS_BITS}.`;
        throw new ListingError(problem, section.source);
      }
      const wordCycles = busyCycles(plan);
      routines.set(name, {
        name,
        contract,
        schedule: plan,
        addressOf: registerOf,
        entry: romWords,
        wordCycles,
        cycles: plan.length + 1,
      });
      romWords += wordCycles.length;
      storageWords = Math.max(storageWords, count);
    }
  }
  const constants = constantsOf(listings, { b: 'b', spare: 0 }, fap.curve);
  return { listings, constants, routines, variables, storageWords, romWords };
}

const compilerFor = perObject((sources: Sources) =>
  memoise(
    (fap: Architecture) => compile(fap, sources),
    ([fap]) =>
      [fap.curve.name, fap.multipliers, fap.steps, fap.stages, fap.split === 'none'].join(),
  ),
);

export function programOf(fap: Architecture, sources: Sources): Program {
  return compilerFor(sources)(fap);
}
