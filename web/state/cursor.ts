import type { Phase } from '#sim';
import { patchLink } from './link';
import { currentRun, useSession } from './session';

interface Timeline {
  readonly phases: readonly Phase[];
  readonly totalCycles: number;
}

export function seek(target: number): void {
  const session = useSession.getState();
  if (!session.shown || Number.isNaN(target)) return;
  const cycle = Math.max(0, Math.min(session.shown.run.totalCycles, Math.round(target)));
  useSession.setState({ cycle });
  if (currentRun(session)) patchLink({ cycle: String(cycle) });
}

export function stepBy(cycles: number): void {
  seek(useSession.getState().cycle + cycles);
}

/** The middle of the work between loading and reading, where there is most to see. */
export function openingCycle({ phases }: Timeline): number {
  const work = phases.filter(({ id }) => id !== 'load' && id !== 'read');
  if (work.length === 0) return 0;
  const { end } = work[work.length - 1];
  return Math.min(Math.ceil((work[0].start + end) / 2), end - 1);
}

/** The same moment in another run: as far into the same phase, where it has that phase. */
export function carriedCycle(cycle: number, from: Timeline, to: Timeline): number {
  if (from.totalCycles === to.totalCycles) return cycle;
  const old = from.phases.find(({ end }) => cycle < end);
  if (!old) return to.totalCycles;
  const twins = ({ phases }: Timeline): Phase[] =>
    phases.filter(({ id, label }) => id === old.id && label === old.label);
  const phase = twins(to)[twins(from).indexOf(old)];
  return phase ? Math.min(phase.start + cycle - old.start, phase.end - 1) : openingCycle(to);
}
