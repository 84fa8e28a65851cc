/** When each instruction of a leg is in force. */
import type { Schedule, Slot } from '#microcode';
import type { CompiledRoute } from './compile';
import type { Leg } from './routes';
import type { Shape } from './shape';

/** prime_sequencer needs so many cycles for any instruction. */
export const SHORTEST = 2;

export interface Issue {
  /** Where no operation is issued, a member of prime_pkg::opcode_e. */
  readonly what: Slot | 'Wait' | 'NextBit' | 'Require';
  /** Its first cycle in the leg's schedule, and the cycles until the next. */
  readonly start: number;
  readonly cycles: number;
}

export function issuesOf({ scans, requires }: Leg, { slots, length }: Schedule): Issue[] {
  const ordered = slots.toSorted((a, b) => a.start - b.start);
  const first = ordered[0]?.start ?? length;
  const lead = first > 0 ? Math.max(SHORTEST, first) : 0;
  const issues: Issue[] = ordered.map((slot, index) => {
    const { start } = slot;
    return { what: slot, start, cycles: (ordered[index + 1]?.start ?? length) - start };
  });
  if (lead > 0) issues.unshift({ what: 'Wait', start: first - lead, cycles: lead });
  if (scans)
    issues.unshift({ what: 'NextBit', start: issues[0].start - SHORTEST, cycles: SHORTEST });
  if (requires) issues.push({ what: 'Require', start: length, cycles: SHORTEST });
  return issues;
}

/** From the cycle of `start_i` to that of `done_o`. The last instruction waits for the last word. */
export function cyclesOf(
  { lowered, schedules }: CompiledRoute,
  { curve, segments }: Shape,
): number {
  return lowered.legs.reduce(
    (total, leg, index) => {
      const once = issuesOf(leg, schedules()[index]).reduce((sum, { cycles }) => sum + cycles, 0);
      return total + once * (leg.scans ? curve.field.bits : 1);
    },
    1 + SHORTEST + segments,
  );
}
