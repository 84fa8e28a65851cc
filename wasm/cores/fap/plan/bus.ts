/** The host's side of `fap_top`: its addresses, and one transfer at a time. */
import type { Pins } from '#sim';

export const WORD = {
  k: 'fap_pkg::WordScalar',
  x: 'fap_pkg::WordX',
  y: 'fap_pkg::WordY',
  a: 'fap_pkg::WordCurveA',
  b: 'fap_pkg::WordCurveB',
  infinity: 'fap_pkg::WordInfinity',
  factorA: 'fap_pkg::WordFactorA',
  factorB: 'fap_pkg::WordFactorB',
};
export const ALL_PROCESSORS = 'fap_pkg::AllProcessors';

/** In place of a processor's number: the table of points, and the basis converter. */
export const SHARED_UNITS = 'fap_pkg::SharedUnits';
export const SHARED_WORD = {
  handOut: WORD.k,
  toNormal: 'fap_pkg::ToNormal',
  toPolynomial: 'fap_pkg::ToPolynomial',
};

/** A processor's number, or the constant that stands in its place. */
export type Unit = number | string;

export function addressOf(rtl: Pick<Pins, 'constant'>, unit: Unit, word: string): number {
  return 8 * (typeof unit === 'number' ? unit : rtl.constant(unit)) + rtl.constant(word);
}

export function write(pins: Pins, processor: Unit, word: string, value: bigint): void {
  pins.step({ write_i: 1, address_i: addressOf(pins, processor, word), data_i: value });
}

export function read(pins: Pins, processor: Unit, word: string): bigint {
  pins.set({ address_i: addressOf(pins, processor, word) });
  const value = pins.read('data_o');
  pins.step();
  return value;
}

export async function convert(pins: Pins, direction: string, value: bigint): Promise<bigint> {
  write(pins, SHARED_UNITS, direction, value);
  await pins.waitFor('ready_o');
  return read(pins, SHARED_UNITS, direction);
}

/** Writing, a step for each bit, and reading. */
export const conversionCycles = (bits: number): number => bits + 2;
