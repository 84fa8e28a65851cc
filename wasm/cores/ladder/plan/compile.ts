/** The steps from listings to ROM, each done only when asked for, and only once. */
import { memoise, once, perObject } from '#base';
import { schedule, scheduleLoop, type Listing } from '#microcode';
import type { Sources } from '#sim';
import type { LadderParameters } from '../parameters';
import { controlStoreOf, type ControlStore } from './control-store';
import { readListings, type Dataflows, type ListingText } from './listings';
import { machineOf, type Units } from './machine';
import {
  bindStep,
  outlineOf,
  programOf,
  type BoundStep,
  type Outline,
  type Schedules,
} from './program';
import { blindingOf, type Blinding, type Protection } from './protection';

export interface Compilation {
  readonly listings: readonly Listing[];
  readonly schedules: Schedules;
  step(): BoundStep;
  outline(): Outline;
  store(): ControlStore;
}

/** ladder_sequencer cannot take key bits in consecutive cycles. */
const SHORTEST_STEP = 2;

export function listingFiles({ schedule, protect }: LadderParameters): string[] {
  const loop = schedule === 'paper' ? 'paper' : 'ladder';
  const names = [loop, 'convert', ...(protect === 'none' ? [] : ['protect'])];
  return names.map((name) => `cores/ladder/${name}.ucode`);
}

function compilerOf(dataflows: Dataflows, blinding?: Blinding): (units: Units) => Compilation {
  const { listings, operands, variables, setup, swap, step, convert, invert } = dataflows;
  const stepUsesCascade = step.operations.some(({ shift }) => shift > 1);
  const loopFor = memoise((units: Units) => {
    // Steps cannot overlap if a swap may come between them.
    const scheduled = (swap ? schedule : scheduleLoop)(step, machineOf(units));
    const period = Math.max(SHORTEST_STEP, scheduled.period ?? scheduled.length);
    const loop = { ...scheduled, period };
    return { loop, bound: once(() => bindStep(loop, dataflows)) };
  });
  return memoise((units: Units): Compilation => {
    const machine = machineOf(units);
    const { loop, bound } = loopFor(stepUsesCascade ? units : { ...units, cascade: 1, stride: 0 });
    const schedules = {
      ...{ units, operands, variables, blinding, step: loop },
      setup: schedule(setup, machine),
      swap: swap && schedule(swap, machine),
      convert: schedule(convert, machine),
      invert: schedule(invert, machine),
    };
    const outline = once(() => outlineOf(schedules, bound()));
    const program = once(() => programOf(schedules, bound(), outline()));
    return {
      listings,
      schedules,
      step: bound,
      outline,
      store: once(() => controlStoreOf(program())),
    };
  });
}

const compilerFor = memoise((texts: ListingText[], fieldBits: number, protect: Protection) =>
  compilerOf(readListings(texts, fieldBits, protect), blindingOf(protect, fieldBits)),
);

/** Spares each design of a chart the comparing of the listings' text. */
const compilerIn = perObject((sources: Sources) =>
  memoise((files: string[], fieldBits: number, protect: Protection) => {
    const texts = files.map((file) => ({ file, text: sources[file] }));
    return compilerFor(texts, fieldBits, protect);
  }),
);

export function compile(
  parameters: LadderParameters,
  sources: Sources,
  fieldBits: number,
  units: Units,
): Compilation {
  return compilerIn(sources)(listingFiles(parameters), fieldBits, parameters.protect)(units);
}
