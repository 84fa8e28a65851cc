/** What the readers of the key formats share. */
import { InputError, quote } from '#base';
import {
  CURVE25519,
  familiarCurveName,
  findCurve,
  reverseBytes,
  X25519_BYTES,
  type AffinePoint,
  type Curve,
} from '#math';

/** A private key, with or without its public half, or a public key. */
export interface KeyBlock {
  readonly curve: Curve;
  readonly k?: bigint;
  /** That of an X25519 key has no y, and 0 stands for it. */
  readonly point?: AffinePoint;
}

/** A part of a file that holds nothing for us, such as a certificate. */
export interface OtherBlock {
  readonly what: string;
  /** How to get a key out of it. */
  readonly advice?: string;
}

export type Block = KeyBlock | OtherBlock;

export function refuse(reason: string): never {
  throw new InputError(`key: ${reason}.`, 'key');
}

export function foreignKey(algorithm: string): OtherBlock {
  return { what: `a key for ${algorithm}, which no core has` };
}

/** @param name of a curve or an algorithm, as the file has it. */
export function onNamedCurve(name: string, read: (curve: Curve) => KeyBlock): Block {
  const curve = findCurve(name);
  if (curve === CURVE25519) return { what: 'curve25519 in the form of a key for SEC 1’s curves' };
  return curve ? read(curve) : foreignKey(`the curve ${familiarCurveName(name) ?? quote(name)}`);
}

/** RFC 8410 and RFC 8037 keep both halves as RFC 7748's byte strings. */
export function x25519Key(secret?: Uint8Array, publicHalf?: Uint8Array): KeyBlock {
  const [k, x] = [secret, publicHalf].map((bytes) => {
    if (bytes && bytes.length !== X25519_BYTES)
      refuse(
        `the key is damaged: one for X25519 has ${X25519_BYTES} bytes, and this has ${bytes.length}`,
      );
    return bytes && reverseBytes(toInteger(bytes));
  });
  return { curve: CURVE25519, k, point: x === undefined ? undefined : { x, y: 0n } };
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function toInteger(bytes: Uint8Array): bigint {
  return BigInt(`0x0${toHex(bytes)}`);
}

export function fromHex(digits: string): Uint8Array {
  return Uint8Array.from(digits.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
}

/** Either alphabet, with or without padding. Undefined if the text is not Base64. */
export function fromBase64(text: string): Uint8Array | undefined {
  const digits = text.replace(/\s/g, '').replace(/==?$/, '');
  if (!/^[\w+/-]*$/.test(digits) || digits.length % 4 === 1) return undefined;
  const binary = atob(digits.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export function requireBase64(text: string): Uint8Array {
  return fromBase64(text) ?? refuse('the key is damaged: its text is not Base64');
}
