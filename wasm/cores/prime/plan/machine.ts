/** What the scheduler needs to know of prime.sv. Every word follows the one before by a cycle. */
import type { Machine, Operation, Timing } from '#microcode';
import type { Shape } from './shape';
import { stepsOf } from './steps';

export type Units = Pick<Shape, 'segments' | 'stages' | 'multipliers'>;

/** From an instruction to its first words at the units. */
export const READ_CYCLES = 2;
/** From the first word at the reducer until it can be read, besides the wait for the last. */
export const REDUCER_CYCLES = 2;
/** Into a multiplier's own registers and out of its last column, besides the steps and stages. */
const HANDOVER_CYCLES = 4;

export function productCycles({ segments, stages }: Units): number {
  const steps = stepsOf(segments, stages).length;
  return READ_CYCLES + steps + stages + HANDOVER_CYCLES + REDUCER_CYCLES;
}

export function machineOf(units: Units): Machine {
  const { segments, stages, multipliers } = units;

  /** @param repeats a run of squarings keeps the unit and both ports until its last. */
  function storing(unit: string, busy: number, latency: number, repeats = 0): Timing {
    const held = repeats * latency;
    return {
      unit,
      interval: held + busy,
      latency: held + latency,
      // A cycle early, as the RAM may not be read in the cycle that writes it.
      firstWrite: latency - 2,
      ports: [
        { resource: 'read', at: 0, cycles: held + segments },
        { resource: 'write', at: latency - 1, cycles: held + segments },
      ],
    };
  }

  function timing({ kind, shift }: Operation): Timing {
    if (kind === 'multiply' || kind === 'square') {
      const steps = stepsOf(segments, stages).length;
      return storing('multiplier', steps, productCycles(units), Math.max(0, shift - 1));
    }
    const latency = READ_CYCLES + segments;
    if (kind !== 'test' && kind !== 'below')
      return storing('adder', segments, latency + 1 + REDUCER_CYCLES);
    const ports = [{ resource: 'read', at: 0, cycles: segments }];
    return { unit: 'adder', interval: segments, latency, ports };
  }

  return { resources: { multiplier: multipliers, adder: 1, read: 1, write: 1 }, timing };
}
