/** Elliptic-curve keys in PEM files: SEC 1 and PKCS #8 private keys, and X.509 public keys. */
import {
  BitString,
  Constructed,
  fromBER,
  Integer,
  ObjectIdentifier,
  OctetString,
  Sequence,
  type AsnType,
} from 'asn1js';
import type { AffinePoint, Curve } from '../math/curve';
import { CURVES, displayName, findCurve } from '../math/curves';
import { InputError } from './input-error';
import { parsePoint } from './points';

export type Key = { readonly curve: Curve } & (
  { readonly k: bigint } | { readonly point: AffinePoint }
);

const EC_KEY = '1.2.840.10045.2.1';

/** The last arc below 1.3.132.0. */
const SEC_ARCS = {
  sect163k1: 1,
  sect163r1: 2,
  sect239k1: 3,
  sect113r1: 4,
  sect113r2: 5,
  secp256k1: 10,
  sect163r2: 15,
  sect283k1: 16,
  sect283r1: 17,
  sect131r1: 22,
  sect131r2: 23,
  sect193r1: 24,
  sect193r2: 25,
  sect233k1: 26,
  sect233r1: 27,
  secp192k1: 31,
  secp224k1: 32,
  secp224r1: 33,
  'secp384r1 (P-384)': 34,
  'secp521r1 (P-521)': 35,
  sect409k1: 36,
  sect409r1: 37,
  sect571k1: 38,
  sect571r1: 39,
};

const NAMES_BY_OID: Record<string, string> = {
  ...Object.fromEntries(Object.entries(SEC_ARCS).map(([name, arc]) => [`1.3.132.0.${arc}`, name])),
  '1.2.840.10045.3.1.1': 'secp192r1',
  '1.2.840.10045.3.1.7': 'secp256r1',
  '1.2.840.113549.1.1.1': 'RSA',
  '1.3.101.110': 'X25519',
  '1.3.101.112': 'Ed25519',
};

function refuse(reason: string): never {
  throw new InputError(`key: ${reason}.`, 'key');
}

function expect<T extends AsnType>(node: AsnType | undefined, type: new () => T): T {
  return node instanceof type
    ? node
    : refuse('the key is damaged: its structure is not that of its label');
}

const childrenOf = (node: AsnType | undefined): AsnType[] =>
  expect(node, Constructed).valueBlock.value;
const toHex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
const octetsOf = (node: AsnType | undefined): Uint8Array =>
  expect(node, OctetString).valueBlock.valueHexView;

function decode(bytes: Uint8Array): AsnType {
  try {
    const { offset, result } = fromBER(bytes as BufferSource);
    if (offset !== -1) return result;
  } catch {
    // Refused below, like any other damage.
  }
  return refuse('the key is damaged or cut short');
}

function nameOf(node: AsnType | undefined): string {
  const oid = expect(node, ObjectIdentifier).getValue();
  return NAMES_BY_OID[oid] ?? oid;
}

/** The parameters name a curve, or spell one out, which its order then identifies. */
function readCurve(parameters: AsnType | undefined): Curve {
  if (!parameters) refuse('the key names no curve');
  if (parameters instanceof Sequence) {
    const order = expect(childrenOf(parameters)[4], Integer).toBigInt();
    return (
      CURVES.find((curve) => curve.order === order) ??
      refuse('the key is for a curve that no core has')
    );
  }
  const name = nameOf(parameters);
  return findCurve(name) ?? refuse(`the key is for the curve ${name}, which no core has`);
}

function readAlgorithm(node: AsnType | undefined): AsnType | undefined {
  const [algorithm, parameters] = childrenOf(node);
  if (nameOf(algorithm) !== EC_KEY)
    refuse(`this is a key for ${nameOf(algorithm)}, not for one of our curves`);
  return parameters;
}

function readPrivateKey(node: AsnType, outerParameters: AsnType | undefined): Key {
  const [, secret, ...optional] = childrenOf(node);
  const tagged = optional.find(({ idBlock }) => idBlock.tagNumber === 0);
  const curve = readCurve(tagged ? childrenOf(tagged)[0] : outerParameters);
  return { curve, k: BigInt(`0x0${toHex(octetsOf(secret))}`) };
}

function readBlock(label: string, node: AsnType, parameters: AsnType | undefined): Key {
  if (label === 'EC PRIVATE KEY') return readPrivateKey(node, parameters);
  if (label === 'PRIVATE KEY') {
    const [, algorithm, inner] = childrenOf(node);
    const named = readAlgorithm(algorithm);
    return readPrivateKey(decode(octetsOf(inner)), named);
  }
  const [algorithm, bits] = childrenOf(node);
  const curve = readCurve(readAlgorithm(algorithm));
  return {
    curve,
    point: parsePoint(toHex(expect(bits, BitString).valueBlock.valueHexView), curve),
  };
}

function decodeBody(body: string): AsnType {
  const base64 = body.replace(/\s/g, '');
  if (!/^[A-Za-z0-9+/]*={0,2}$/.test(base64) || base64.replaceAll('=', '').length % 4 === 1) {
    refuse('the key is damaged: its text is not Base64');
  }
  return decode(
    Uint8Array.from(atob(base64.replaceAll('=', '')), (character) => character.charCodeAt(0)),
  );
}

export function looksLikePem(text: string): boolean {
  return text.includes('-----BEGIN ');
}

/** The first key in the file. A private key gives a scalar, and a public key a point. */
export function parseKey(text: string): Key {
  if (!looksLikePem(text)) refuse('the file is not PEM: it has no -----BEGIN line');
  if (/BEGIN ENCRYPTED|Proc-Type: 4,ENCRYPTED/.test(text)) {
    refuse('the key is encrypted; "openssl pkey -in FILE" writes it in the clear');
  }
  const blocks = [...text.matchAll(/-----BEGIN ([A-Z\d ]{1,40})-----([^-]*)-----END /g)];
  if (blocks.length === 0) refuse('the key is cut short: it has no -----END line');
  const key = blocks.find(([, label]) => /^(EC PRIVATE|PRIVATE|PUBLIC) KEY$/.test(label));
  if (!key) refuse(`the file holds ${blocks[0][1]}, and no elliptic-curve private or public key`);
  const parameters = blocks.find(([, label]) => label === 'EC PARAMETERS');
  return readBlock(key[1], decodeBody(key[2]), parameters && decodeBody(parameters[2]));
}

/** The inputs that a key stands for, by their public names. */
export function keySettings(key: Key): Record<string, string> {
  if ('k' in key) return { k: key.k.toString(16) };
  return { x: key.point.x.toString(16), y: key.point.y.toString(16) };
}

export function requireKeyCurve(key: Key, curve: Curve): void {
  if (key.curve.name === curve.name) return;
  const { name, nistName } = key.curve;
  refuse(
    `the key is for another curve: ${nistName ? `${nistName} (${name})` : name}, not ${displayName(curve)}`,
  );
}
