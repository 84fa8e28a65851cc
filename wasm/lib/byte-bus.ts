/** Values that cross an 8-bit bus, lowest byte first. */
import type { Frame, Pins } from '#sim';

export function byteCount(bits: number): number {
  return Math.ceil(bits / 8);
}

/** Each operation on a bigint allocates, so the bytes are taken from words of this many. */
const WORD_BYTES = 3;

export function writeBytes(pins: Pins, address: number, value: bigint, bytes: number): void {
  for (let index = 0, word = 0; index < bytes; index++, word >>= 8) {
    if (index % WORD_BYTES === 0) word = Number((value >> BigInt(8 * index)) & 0xffffffn);
    pins.step({ write_i: 1, address_i: address, data_i: word & 0xff });
  }
}

export function readBytes(pins: Pins, bytes: number): bigint {
  let value = 0n;
  for (let shift = 0n, left = bytes; left > 0; left--, shift += 8n) {
    value |= pins.read('data_o') << shift;
    pins.step({ read_i: 1 });
  }
  return value;
}

export function hexByte(frame: Frame, signal: string): string {
  return frame.number(signal).toString(16).padStart(2, '0');
}
