/** The ladder's units as the scheduler sees them. rtl/cores/ladder/ladder_alu.sv builds them. */
import type { Machine, Operation, Timing } from '#microcode';

export type Unit = 'squarer' | 'multiplier' | 'adder' | 'tester' | 'cascade' | 'copy';

/** All that the schedule depends on. */
export interface Units {
  readonly multipliers: number;
  readonly latency: number;
  readonly interval: number;
  readonly cascade: number;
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

export function machineOf(units: Units): Machine {
  const { multipliers, latency, interval, cascade } = units;
  const chained = chainsSquarers(multipliers, interval === 1);
  const early = chained ? ['squarer'] : [];
  const timing = ({ kind, shift }: Operation): Timing => {
    switch (kind) {
      case 'multiply':
        return { unit: 'multiplier', latency, interval, chainsFrom: early };
      case 'add':
        return { unit: 'adder', latency: 1, chainsFrom: [...early, 'multiplier'] };
      case 'square': {
        // A long run of squarings goes round and round through its destination register.
        const passes = Math.ceil(shift / cascade);
        const unit = shift > 1 && cascade > 1 ? 'cascade' : 'squarer';
        return { unit, latency: passes, interval: passes, firstWrite: 0 };
      }
      case 'test':
        // The flag is stored after one cycle, and steers a control word that is fetched in the next.
        return { unit: 'tester', latency: 2 };
      case 'copy':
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
