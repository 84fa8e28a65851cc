/** What the cores that multiply a point of a binary curve behind one wide port have in common. */
import {
  fieldOperation,
  fixedCycles,
  LOAD,
  scalarMultiplication,
  type CycleCounts,
  type CycleRange,
  type Design,
  type Hardware,
  type Operation,
  type Outcome,
} from '#design';
import { bitLength, mask, type BinaryCurve, type BinaryField } from '#math';
import { constantName, replacementStep, type Constants } from '#microcode';
import type { PhaseProbe, Pins } from '#sim';
import { sum } from './delays';
import { fieldParameters } from './field-logic';
import type { FieldMultiplier } from './field-multiplier';
import { RECURSION_MODULES } from './polynomial-multiplier';

export const START_CYCLES = 1;

/** By the names of their addresses in point_bus_pkg. */
export const OPERANDS = {
  k: 'the scalar k',
  x: 'the operand x',
  y: 'the coordinate y',
  b: 'the curve constant b',
  a: 'the curve constant a',
};
type Operand = keyof typeof OPERANDS;

export function addressOf(rtl: Pick<Pins, 'constant'>, operand: string): number {
  return rtl.constant(`point_bus_pkg::Address${constantName(operand)}`);
}

export const SETUP = { id: 'setup', label: 'Set-up' };
export const INVERSION = { id: 'inversion', label: 'Inversion' };
export const CONVERSION = { id: 'conversion', label: 'Conversion' };

/** Their signals only repeat those of the modules around them. */
const OPAQUE = [...RECURSION_MODULES, 'leading_one', 'field_square', 'field_reduce'];

/** @param own the core's top module, and what else differs from core to core. */
export function pointCoreHardware(
  field: BinaryField,
  multiplier: FieldMultiplier,
  { top, parameters, opaque = [], generate }: Hardware,
): Hardware {
  return {
    top,
    parameters: { ...fieldParameters(field), ...parameters },
    strobes: ['write_i', 'start_i'],
    opaque: [...OPAQUE, ...opaque],
    repeated: multiplier.repeated,
    generate: () => ({ ...multiplier.generate(), ...generate?.() }),
  };
}

type Rtl = Pick<Pins, 'constant'>;

/** A further operand of a protected core: a fixed value, or random bits that are new for each run. */
export type Extra = { readonly meaning: string; address(rtl: Rtl): number } & (
  { readonly value: bigint } | { readonly randomBits: number }
);

/** What a k·P needs written, in order. The extras, and then the listings' spare constants, follow b on the bus. */
export interface Loading {
  readonly operands: readonly Operand[];
  readonly extras?: readonly Extra[];
  constants(): Constants;
}

export const spareAddress = (rtl: Rtl, index: number): number => addressOf(rtl, 'b') + 1 + index;

const randomBitsOf = (extras: readonly Extra[]): number =>
  sum(extras.map((extra) => ('randomBits' in extra ? extra.randomBits : 0)));

/** The first extra takes the lowest bits of the entropy. */
export function extraValues({ extras = [] }: Loading, entropy: bigint): bigint[] {
  return extras.map((extra, index) =>
    'value' in extra
      ? extra.value
      : (entropy >> BigInt(randomBitsOf(extras.slice(0, index)))) & mask(extra.randomBits),
  );
}

export function pointCoreProtocol({
  operands,
  extras = [],
  constants,
}: Loading): Design['protocol'] {
  return (rtl) => [
    `Write each operand with address_i, data_i and one cycle of write_i: ${operands.map((name) => `${OPERANDS[name]} to ${addressOf(rtl, name)}`).join(', ')}.`,
    ...replacementStep(constants()),
    ...extras.map(
      (extra) =>
        `To address ${extra.address(rtl)}, write ${extra.meaning}: ${'value' in extra ? extra.value.toString(16) : `${extra.randomBits} random bits, new for each run`}.`,
    ),
    ...constants().spare.map(
      ({ meaning }, index) =>
        `To address ${spareAddress(rtl, extras.length + index)}, write ${meaning}.`,
    ),
    'Raise start_i for one cycle, with invert_i low.',
    'Wait for done_o. The result is (x_o, y_o), or the point at infinity if infinity_o is high.',
    `To invert a field element, write it to address ${addressOf(rtl, 'x')} and start with invert_i high. The inverse is x_o.`,
  ];
}

/** The bits of a full-length scalar. */
export function scalarBits({ order, field }: BinaryCurve): number {
  return order ? Math.min(bitLength(order), field.bits) : field.bits;
}

/** Each operand takes one cycle to load. The results are on parallel ports, and take none to read. */
function withLoading(cycles: CycleRange, operands: number): CycleCounts {
  const { mean, min, max } = cycles;
  return {
    cycles,
    totalCycles: { mean: mean + operands, min: min + operands, max: max + operands },
  };
}

interface Job {
  readonly writes: readonly (readonly [address: number, value: bigint])[];
  readonly invert: boolean;
  readonly phases: PhaseProbe;
}

/** Loads, starts and reads. The count includes the cycle in which `start_i` is high. */
async function runJob(pins: Pins, { writes, invert, phases }: Job): Promise<Outcome> {
  pins.phase(LOAD);
  for (const [address, value] of writes)
    pins.step({ write_i: 1, address_i: address, data_i: value });
  const start = pins.cycle;
  pins.phase(invert ? INVERSION : SETUP);
  pins.step({ start_i: 1, invert_i: Number(invert) });
  await pins.waitFor('done_o', phases);
  const cycles = pins.cycle - start;
  if (invert) return { cycles, results: [{ value: pins.read('x_o') }] };
  const point = pins.read('infinity_o') ? null : { x: pins.read('x_o'), y: pins.read('y_o') };
  return { cycles, results: [{ point }] };
}

export function pointMultiplication(
  curve: BinaryCurve,
  loading: Loading,
  phases: PhaseProbe,
  cycles: () => CycleRange,
): Operation {
  const { operands, extras = [], constants } = loading;
  const meaning = scalarMultiplication(curve);
  const bits = randomBitsOf(extras);
  return {
    ...meaning,
    inputs: bits > 0 ? [...meaning.inputs, { kind: 'entropy', bits }] : meaning.inputs,
    predictCycles: () =>
      withLoading(cycles(), operands.length + extras.length + constants().spare.length),
    drive(pins, { k, point, entropy }) {
      const { b, spare } = constants();
      const values = { k: k[0], ...point, b: b?.value ?? curve.b, a: curve.a };
      const writes = [
        ...operands.map((name) => [addressOf(pins, name), values[name]] as const),
        ...extraValues(loading, entropy).map(
          (value, index) => [extras[index].address(pins), value] as const,
        ),
        ...spare.map(
          ({ value }, index) => [spareAddress(pins, extras.length + index), value] as const,
        ),
      ];
      return runJob(pins, { writes, invert: false, phases });
    },
  };
}

/** @param programCycles those of the inversion's own control words. */
export function fieldInversion(
  field: BinaryField,
  phases: PhaseProbe,
  programCycles: () => number,
): Operation {
  return {
    ...fieldOperation(field, 'inv'),
    timing: 'constant',
    predictCycles() {
      const cycles = START_CYCLES + programCycles();
      return fixedCycles(cycles, cycles + 1);
    },
    drive: (pins, { a }) =>
      runJob(pins, { writes: [[addressOf(pins, 'x'), a]], invert: true, phases }),
  };
}
