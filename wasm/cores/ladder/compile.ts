/** The steps from listings to ROM, each done only when asked for, and only once. */
import type { Sources } from '../../sim/types';
import { memoise } from '../shared/memo';
import { controlStoreOf, type ControlStore } from './control-store';
import type { Units } from './machine';
import type { LadderParameters } from './parameters';
import {
  bindSchedules,
  readListings,
  scheduleListings,
  type ListingText,
  type Program,
  type Schedules,
} from './program';

export interface Compilation {
  schedules(): Schedules;
  program(): Program;
  store(): ControlStore;
}

export function listingFiles(schedule: LadderParameters['schedule']): [string, string] {
  const loop = schedule === 'paper' ? 'paper' : 'ladder';
  return [`cores/ladder/${loop}.ucode`, 'cores/ladder/convert.ucode'];
}

const compilerFor = memoise((loop: ListingText, ending: ListingText, fieldBits: number) => {
  const dataflows = memoise(() => readListings(loop, ending, fieldBits));
  return memoise((units: Units): Compilation => {
    const schedules = memoise(() => scheduleListings(dataflows(), units));
    const program = memoise(() => bindSchedules(schedules()));
    return { schedules, program, store: memoise(() => controlStoreOf(program())) };
  });
});

export function compile(
  files: readonly string[],
  sources: Sources,
  fieldBits: number,
  units: Units,
): Compilation {
  const [loop, ending] = files.map((file) => ({ file, text: sources[file] }));
  return compilerFor(loop, ending, fieldBits)(units);
}
