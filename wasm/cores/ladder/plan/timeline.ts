/** The program cycle by cycle, in the order of its ROM. */
import { readyAt, type Slot } from '#microcode';
import type { Program } from './program';
import { blindingCycles } from './protection';
import type { Routine } from './wiring';

/** The ROM names each as a member of ladder_pkg's `phase_e`. */
export type PhaseId =
  'idle' | 'blinding' | 'setup' | 'swap' | 'step' | 'inversion' | 'conversion' | 'done';

/** The empty words with which every run begins, while the sequencer fetches its first real one. */
export const FETCH_CYCLES = 2;

/** An operation that started `age` cycles ago. */
export interface Activity {
  readonly routine: Routine;
  readonly slot: Slot;
  readonly age: number;
}

export interface Cycle {
  readonly phase: PhaseId;
  readonly activities: readonly Activity[];
  /** Counted from the start of its stretch. */
  readonly offset: number;
}

export type StretchId =
  | 'idle'
  | 'done'
  | 'start'
  | 'blinding'
  | 'setup'
  | 'first'
  | 'swap'
  | 'step'
  | 'last'
  | 'convert'
  | 'invert';

/** Cycles that run one after the other, and what follows the last of them. */
export interface Stretch {
  readonly id: StretchId;
  readonly cycles: readonly Cycle[];
  readonly flow: 'wait' | 'next' | 'jump' | 'nextBit';
  readonly target?: StretchId;
}

function activitiesOf(routine: Routine): Activity[][] {
  const cycles = Array.from({ length: routine.schedule.length }, (): Activity[] => []);
  for (const slot of routine.schedule.slots) {
    for (let age = 0; age < slot.timing.latency; age++) {
      cycles[slot.start + age].push({ routine, slot, age });
    }
  }
  return cycles;
}

function cyclesOf(phase: PhaseId, all: readonly Activity[][]): Cycle[] {
  return all.map((activities, offset) => ({ phase, activities, offset }));
}

function conversionCycles(routine: Routine): Cycle[] {
  const inverting = routine.schedule.slots.filter(({ operation }) => operation.inversion);
  const from = Math.min(...inverting.map(({ start }) => start));
  const to = Math.max(...inverting.map(readyAt));
  return cyclesOf('conversion', activitiesOf(routine)).map((cycle) =>
    cycle.offset >= from && cycle.offset < to ? { ...cycle, phase: 'inversion' } : cycle,
  );
}

/**
 * Where steps overlap, the loop's words hold the head of one step and the tail of the one before.
 * The first step then has words of its own without a tail, and the last tail follows the loop.
 */
export function timelineOf({ blinding, setup, swap, step, convert, invert }: Program): Stretch[] {
  const body = activitiesOf(step);
  const period = step.schedule.period!;
  const head = Array.from({ length: period }, (_, offset) => body[offset] ?? []);
  const tail = body.slice(period);
  const both = head.map((activities, offset) => [...(tail[offset] ?? []), ...activities]);
  const overlaps = tail.length > 0;
  const stretches: Stretch[] = [
    { id: 'idle', cycles: cyclesOf('idle', [[]]), flow: 'wait' },
    { id: 'done', cycles: cyclesOf('done', [[]]), flow: 'wait' },
    { id: 'start', cycles: cyclesOf('setup', Array(FETCH_CYCLES).fill([])), flow: 'next' },
    {
      id: 'blinding',
      cycles: cyclesOf('blinding', Array(blindingCycles(blinding)).fill([])),
      flow: 'next',
    },
    {
      id: 'setup',
      cycles: cyclesOf('setup', activitiesOf(setup)),
      flow: 'nextBit',
      target: overlaps ? 'first' : 'step',
    },
    {
      id: 'first',
      cycles: cyclesOf('step', overlaps ? head : []),
      flow: 'nextBit',
      target: 'step',
    },
    { id: 'swap', cycles: cyclesOf('swap', swap ? activitiesOf(swap) : []), flow: 'next' },
    { id: 'step', cycles: cyclesOf('step', both), flow: 'nextBit', target: 'step' },
    { id: 'last', cycles: cyclesOf('step', tail), flow: 'next' },
    { id: 'convert', cycles: conversionCycles(convert), flow: 'jump', target: 'done' },
    {
      id: 'invert',
      cycles: cyclesOf('inversion', activitiesOf(invert)),
      flow: 'jump',
      target: 'done',
    },
  ];
  return stretches.filter(({ cycles }) => cycles.length > 0);
}
