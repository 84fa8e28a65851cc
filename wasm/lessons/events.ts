import { quote } from '#base';
import type { Frame, Phase } from '#sim';
import { LessonError, type RunEvent } from './lesson';

/** What lessons need of a run. A worker's run answers later, and Node's at once. */
export interface Timeline {
  readonly phases: readonly Phase[];
  readonly totalCycles: number;
  frame(cycle: number): Frame | Promise<Frame>;
}

/** Throws if the run has none. */
export function phasesNamed({ phases }: Timeline, name: string): Phase[] {
  const found = phases.filter(({ id, label }) => id === name || label === name);
  if (found.length > 0) return found;
  const known = [...new Set(phases.map(({ id }) => id))].join(', ');
  throw new Error(`The run has no phase ${quote(name)}. Choose from ${known}.`);
}

function spanOf({ phase, nth, place }: RunEvent, run: Timeline): { start: number; end: number } {
  const end = run.totalCycles + 1;
  if (phase === 'start' || phase === 'end') return { start: phase === 'end' ? end - 1 : 0, end };
  const phases = phasesNamed(run, phase);
  if (nth <= phases.length) return phases[nth - 1];
  throw new LessonError(place, `The run has only ${phases.length} of the phase ${quote(phase)}.`);
}

export async function cycleOf(event: RunEvent, run: Timeline): Promise<number> {
  const { start, end } = spanOf(event, run);
  const wanted = Object.entries(event.when);
  for (let cycle = start; cycle < end; cycle++) {
    const frame = await run.frame(cycle);
    if (wanted.every(([signal, value]) => frame.value(signal) === value)) {
      return Math.min(cycle + event.after, run.totalCycles);
    }
  }
  throw new LessonError(
    event.place,
    `The signals never have these values in ${quote(event.phase)}.`,
  );
}
