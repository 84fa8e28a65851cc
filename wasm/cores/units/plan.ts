import { curveOf, type Handshake } from '#design';
import { fieldMultiplier, sum, type FieldMultiplier } from '#lib';
import type { BinaryCurve, BinaryField } from '#math';
import { additionChain } from '#microcode';
import type { UnitParameters } from './parameters';

export interface Unit {
  readonly field: BinaryField;
  readonly multiplier: FieldMultiplier;
  readonly cascade: number;
  readonly handshake: Handshake;
  readonly cycles: number;
}

const CLOCKED = { clock: 'clk_i', reset: '!rst_ni', start: 'start_i', a: 'a_i' };

/** The start, each link's squarings and product, and the last squaring. */
function inversionCycles(bits: number, cascade: number, latency: number): number {
  return 2 + sum(additionChain(bits - 1).map(({ by }) => Math.ceil(by / cascade) + latency));
}

export function unitOf(parameters: UnitParameters): Unit {
  const { does, cascade } = parameters;
  const { field } = curveOf<BinaryCurve>(parameters);
  const multiplier = fieldMultiplier({ ...parameters, field });
  const { latency } = multiplier;
  const { cycles, ...timing } = {
    mul: {
      ports: { ...CLOCKED, b: 'b_i', result: 'product_o' },
      latency: latency - 1,
      cycles: latency,
    },
    sqr: { ports: { a: 'a_i', result: 'square_o' }, cycles: 1 },
    inv: {
      ports: { ...CLOCKED, done: 'done_o', result: 'inverse_o' },
      cycles: inversionCycles(field.bits, cascade, latency),
    },
  }[does];
  return { field, multiplier, cascade, cycles, handshake: { does, fixed: {}, ...timing } };
}
