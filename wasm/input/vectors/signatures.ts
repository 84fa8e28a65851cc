/** What the files of ECDSA tests share. They give a message, and the hardware takes its hash. */
import { sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512, sha512_224, sha512_256 } from '@noble/hashes/sha2.js';
import { sha3_224, sha3_256, sha3_384, sha3_512, shake128, shake256 } from '@noble/hashes/sha3.js';
import { quote } from '#base';
import { fromHex, toHex } from '../keys/block';
import type { Test, Verification } from './record';

/** SHAKE gives as many bytes as FIPS 186-5 says. */
const HASHES: Readonly<Record<string, (message: Uint8Array) => Uint8Array>> = {
  ...{ sha1, sha224, sha256, sha384, sha512, sha512224: sha512_224, sha512256: sha512_256 },
  ...{ sha3224: sha3_224, sha3256: sha3_256, sha3384: sha3_384, sha3512: sha3_512 },
  shake128: (message) => shake128(message, { dkLen: 32 }),
  shake256: (message) => shake256(message, { dkLen: 64 }),
};

/** @param message in hex. */
export function verificationOf(
  hashName: string,
  message: string,
  rest: Omit<Verification, 'kind' | 'hash'>,
): Test {
  const name = hashName
    .toLowerCase()
    .replace(/^sha2-/, 'sha')
    .replace(/[^a-z\d]/g, '');
  if (!Object.hasOwn(HASHES, name))
    return { kind: 'other', whySkipped: `the hash ${quote(hashName)} is not known` };
  return { kind: 'verification', hash: toHex(HASHES[name](fromHex(message))), ...rest };
}
