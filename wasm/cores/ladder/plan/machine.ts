/** The ladder's units as the scheduler sees them. rtl/cores/ladder/ladder_alu.sv builds them. */
import type { Machine, Operation, Timing } from '#microcode';

export type Unit = 'squarer' | 'multiplier' | 'adder' | 'tester' | 'cascade' | 'copy';

/** All that the schedule depends on. */
export interface Units {
  readonly multipliers: number;
  readonly latency: number;
  readonly interval: number;
  readonly cascade: number;
  /** The squarers in each pipeline stage of the cascade, or 0 if it works within a cycle. */
  readonly stride: number;
}

/** A copy needs only the multiplexer of the register that it writes. */
const COPIES_PER_CYCLE = 8;

/**
 * One multiplier sets the pace by itself. Several pipelined ones would wait for the squarer, so
 * they get more, wired straight to their inputs, at the price of a longer clock period.
 */
export function chainsSquarers(multipliers: number, bitParallel: boolean): boolean {
  return multipliers > 1 && bitParallel;
}

/** A long run of squarings goes round and round through its destination register. */
function squaringTiming(shift: number, { cascade, stride }: Units): Timing {
  const passOf = (count: number): number => (stride ? Math.ceil(count / stride) + 1 : 1);
  const fullPasses = Math.ceil(shift / cascade) - 1;
  const cascaded = fullPasses * passOf(cascade) + passOf(shift - fullPasses * cascade);
  if (cascaded >= shift) return { unit: 'squarer', latency: shift, interval: shift, firstWrite: 0 };
  const firstWrite = Math.min(passOf(cascade), cascaded) - 1;
  return { unit: 'cascade', latency: cascaded, interval: cascaded, firstWrite };
}

export function machineOf(units: Units): Machine {
  const { multipliers, latency, interval } = units;
  const chained = chainsSquarers(multipliers, interval === 1);
  const early = chained ? ['squarer'] : [];
  const timing = ({ kind, shift }: Operation): Timing => {
    switch (kind) {
      case 'multiply':
        return { unit: 'multiplier', latency, interval, chainsFrom: early };
      case 'add':
        return { unit: 'adder', latency: 1, chainsFrom: [...early, 'multiplier'] };
      case 'square':
        return squaringTiming(shift, units);
      case 'test':
        // The verdict comes in the next cycle, and steers the control word that is fetched in it.
        return { unit: 'tester', latency: 2 };
      default:
        return { unit: 'copy', latency: 1 };
    }
  };
  const resources: Record<Unit, number> = {
    squarer: chained ? multipliers : 1,
    multiplier: multipliers,
    adder: chained ? 2 : 1,
    tester: 1,
    cascade: 1,
    copy: COPIES_PER_CYCLE,
  };
  return { resources, timing };
}
