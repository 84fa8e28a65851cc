/** Values that cross an 8-bit bus, lowest byte first. */
import type { Frame, Pins } from '#sim';

export function byteCount(bits: number): number {
  return Math.ceil(bits / 8);
}

export function writeBytes(pins: Pins, address: number, value: bigint, bytes: number): void {
  for (let index = 0; index < bytes; index++) {
    pins.step({ write_i: 1, address_i: address, data_i: (value >> BigInt(8 * index)) & 0xffn });
  }
}

export function readBytes(pins: Pins, bytes: number): bigint {
  let value = 0n;
  for (let index = 0; index < bytes; index++) {
    value |= pins.read('data_o') << BigInt(8 * index);
    pins.step({ read_i: 1 });
  }
  return value;
}

export function hexByte(frame: Frame, signal: string): string {
  return frame.number(signal).toString(16).padStart(2, '0');
}
