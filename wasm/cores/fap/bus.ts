/** The host's side of `fap_top`: its addresses, and one transfer at a time. */
import type { Pins } from '../../sim/types';

/** `fap_pkg::word_e`. */
export const WORD = { k: 0, x: 1, y: 2, a: 3, b: 4, infinity: 5, factorA: 6, factorB: 7 };
export const ALL_PROCESSORS = 7;

/** In place of a processor's number: the table of points, and the basis converter. */
export const SHARED_UNITS = 6;
export const SHARED_WORD = { handOut: 0, toNormal: 6, toPolynomial: 7 };

const addressOf = (processor: number, word: number): number => processor * 8 + word;

export function write(pins: Pins, processor: number, word: number, value: bigint): void {
  pins.step({ write_i: 1, address_i: addressOf(processor, word), data_i: value });
}

export function read(pins: Pins, processor: number, word: number): bigint {
  pins.set({ address_i: addressOf(processor, word) });
  const value = pins.read('data_o');
  pins.step();
  return value;
}

export async function convert(pins: Pins, direction: number, value: bigint): Promise<bigint> {
  write(pins, SHARED_UNITS, direction, value);
  await pins.waitFor('ready_o');
  return read(pins, SHARED_UNITS, direction);
}

/** Writing, a step for each bit, and reading. */
export const conversionCycles = (bits: number): number => bits + 2;
