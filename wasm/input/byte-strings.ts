/** Hex in which every byte counts, leading zeros too. No message quotes it, as it may be a key. */
import { InputError } from '#base';
import { reverseBytes, toHex, X25519_BYTES } from '#math';
import { parseHexDigits } from './numbers';

/** RFC 7748's: the first byte is the lowest. */
export function parseByteString(text: string, name: string): bigint {
  const digits = parseHexDigits(text, name);
  if (digits.length === 2 * X25519_BYTES) return reverseBytes(BigInt(`0x${digits}`));
  throw new InputError(
    `${name} must be ${X25519_BYTES} bytes with the lowest first, as in RFC 7748. That is ${2 * X25519_BYTES} hex digits, and this has ${digits.length}.`,
    name,
  );
}

export function writeByteString(value: bigint): string {
  return toHex(reverseBytes(value), 8 * X25519_BYTES);
}

/** The hex digits of any number of bytes. */
export function parseMessage(text: string, name: string): string {
  const digits = parseHexDigits(text, name);
  if (digits.length % 2 === 0) return digits;
  throw new InputError(
    `${name} has ${digits.length} hex digits, which are no whole bytes. Keep its leading zeros.`,
    name,
  );
}

/** What `sha256sum` and `openssl dgst` print around it is left out. */
export function parseHash(text: string): string {
  const printed = /^\s*([\da-f]{40,}) [ *]\S|\) ?= ([\da-f]{40,})\s*$/i.exec(text);
  return parseMessage(printed?.[1] ?? printed?.[2] ?? text, 'hash');
}
