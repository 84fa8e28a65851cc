/** SEC 1 and PKCS #8 private keys, and X.509 public keys, told apart by their structure. */
import { BitString, Integer, ObjectIdentifier, OctetString, Sequence, type AsnType } from 'asn1js';
import { familiarCurveName, findCurve, type AffinePoint, type Curve } from '#math';
import { decodePoint } from '../points';
import { childrenOf, decodeAll, expect, octetsOf, oidOf } from './asn1';
import {
  foreignKey,
  onNamedCurve,
  refuse,
  toHex,
  toInteger,
  x25519Key,
  type Block,
  type KeyBlock,
} from './block';
import { explicitCurve } from './explicit-curve';

/** For any use, for ECDH only, and for ECMQV only. */
const EC_KEYS = ['1.2.840.10045.2.1', '1.3.132.1.12', '1.3.132.1.13'];
const X25519 = '1.3.101.110';
const OTHER_ALGORITHMS: Record<string, string> = {
  '1.2.840.113549.1.1.1': 'RSA',
  '1.2.840.113549.1.1.10': 'RSA',
  '1.2.840.10040.4.1': 'DSA',
};
const LETTERS = { I: Integer, O: OctetString, B: BitString, S: Sequence };

export function refuseEncrypted(): never {
  return refuse('the key is encrypted; "openssl pkey -in FILE" writes it in the clear');
}

/** A sequence or an OID, with an integer or an OID among its first bytes, which no text has. */
export function looksLikeDer(bytes: Uint8Array): boolean {
  const isTag = (byte: number): boolean => byte === 0x02 || byte === 0x06;
  return [0x30, 0x06].includes(bytes[0]) && bytes.subarray(0, 16).some(isTag);
}

/** The types of a sequence's members, as in "ISO". */
function shapeOf(node: AsnType): string {
  const letterOf = (child: AsnType): string =>
    Object.entries(LETTERS).find(([, type]) => child instanceof type)?.[0] ?? '?';
  return childrenOf(node).map(letterOf).join('');
}

const isParameters = (node: AsnType): boolean =>
  node instanceof ObjectIdentifier || shapeOf(node).startsWith('ISSO');

/** @param parameters every statement of the curve that applies to the key, its own first. */
function onCurve(
  parameters: readonly (AsnType | undefined)[],
  read: (curve: Curve) => KeyBlock,
): Block {
  const [name, ...others] = parameters.flatMap((node) => {
    if (node instanceof Sequence) return explicitCurve(node).name;
    return node instanceof ObjectIdentifier ? oidOf(node) : [];
  });
  if (name === undefined) refuse('the key names no curve');
  if (others.some((other) => findCurve(other) !== findCurve(name))) {
    refuse('the key and the parameters beside it name different curves');
  }
  return onNamedCurve(name, read);
}

function withAlgorithm(node: AsnType, read: (parameters?: AsnType) => Block): Block {
  const [algorithm, parameters] = childrenOf(node);
  const oid = oidOf(algorithm);
  if (EC_KEYS.includes(oid)) return read(parameters);
  return foreignKey(OTHER_ALGORITHMS[oid] ?? familiarCurveName(oid) ?? `the algorithm ${oid}`);
}

const isX25519 = (algorithm: AsnType): boolean => oidOf(childrenOf(algorithm)[0]) === X25519;
const bitsOf = (node?: AsnType): Uint8Array => expect(node, BitString).valueBlock.valueHexView;

function pointOf(node: AsnType | undefined, curve: Curve): AffinePoint {
  return decodePoint(toHex(bitsOf(node)), curve);
}

function readSec1(node: AsnType, outerParameters: readonly (AsnType | undefined)[]): Block {
  const [, secret, ...optional] = childrenOf(node);
  const [parameters, publicKey] = [0, 1].map((tag) => {
    const tagged = optional.find(({ idBlock }) => idBlock.tagNumber === tag);
    return tagged && childrenOf(tagged)[0];
  });
  return onCurve([parameters, ...outerParameters], (curve) => ({
    curve,
    k: toInteger(octetsOf(secret)),
    point: publicKey && pointOf(publicKey, curve),
  }));
}

function readNode(node: AsnType, parameters: readonly AsnType[]): Block {
  const shape = shapeOf(node);
  const [first, second, third] = childrenOf(node);
  if (shape.startsWith('IO')) return readSec1(node, parameters);
  if (shape.startsWith('ISO')) {
    if (isX25519(second)) return x25519Key(octetsOf(decodeAll(octetsOf(third))[0]));
    return withAlgorithm(second, (own) =>
      readSec1(decodeAll(octetsOf(third))[0], [own, ...parameters]),
    );
  }
  if (shape === 'SB') {
    if (isX25519(first)) return x25519Key(undefined, bitsOf(second));
    return withAlgorithm(first, (own) =>
      onCurve([own, ...parameters], (curve) => ({ curve, point: pointOf(second, curve) })),
    );
  }
  if (shape === 'SO') refuseEncrypted();
  if (shape === 'SSB') {
    return {
      what: 'a certificate or a request for one',
      advice: '"openssl x509 -in FILE -pubkey -noout" writes the key of a certificate',
    };
  }
  if (/^ISS?$/.test(shape)) {
    return { what: 'a PKCS #12 store', advice: '"openssl pkcs12 -in FILE -nodes" writes its key' };
  }
  if (shape === 'II') return { what: 'a signature or an RSA public key' };
  return shape.startsWith('III') ? foreignKey('RSA or DSA') : { what: 'ASN.1 of another kind' };
}

/** A file's values. Parameters among them belong to its keys. */
export function readDer(nodes: readonly AsnType[]): Block[] {
  const parameters = nodes.filter(isParameters);
  const keys = nodes.filter((node) => !isParameters(node));
  if (keys.length === 0 && parameters.length > 0) return [{ what: 'EC PARAMETERS alone' }];
  return keys.map((node) => readNode(node, parameters));
}
