/** Questions about a run's phases, of which there may be thousands. */
import type { Phase } from './types';

/** The index of the last of `length` ascending starts that is at most `cycle`; 0 if none is. */
export function indexAt(length: number, startOf: (index: number) => number, cycle: number): number {
  let [low, high] = [0, length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(middle) <= cycle) low = middle;
    else high = middle - 1;
  }
  return low;
}

function phaseIndex(phases: readonly Phase[], cycle: number): number {
  return indexAt(phases.length, (index) => phases[index].start, cycle);
}

/** The cycle after the last edge counts as part of the last phase. */
export function phaseAt(phases: readonly Phase[], cycle: number): Phase | undefined {
  return phases[phaseIndex(phases, cycle)];
}

export function phasesBetween(phases: readonly Phase[], from: number, to: number): Phase[] {
  return phases.slice(phaseIndex(phases, from), phaseIndex(phases, Math.ceil(to) - 1) + 1);
}

/** The phase in which a core deals with one bit or digit of the key. */
export function isKeyStep(phase: Phase): boolean {
  return phase.id === 'step';
}

/** The nearest start of a phase that lies strictly after, or before, the cycle. */
export function nextPhaseStart(
  phases: readonly Phase[],
  cycle: number,
  direction: 1 | -1,
): number | null {
  const phase =
    direction > 0
      ? phases.find(({ start }) => start > cycle)
      : phases.findLast(({ start }) => start < cycle);
  return phase?.start ?? null;
}
