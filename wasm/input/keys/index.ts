/** Key files. A private key gives a scalar, and a public key a point. No message quotes a key. */
import {
  bitLength,
  CURVE25519,
  displayName,
  multiplyPoint,
  x25519,
  type AffinePoint,
  type Curve,
  type Point,
} from '#math';
import { writeByteString } from '../byte-strings';
import { ARRAY_REFUSAL, looksLikeArray } from '../numbers';
import { decodeText, readableText } from '../text-file';
import { decodeAll } from './asn1';
import { refuse, type Block, type KeyBlock, type OtherBlock } from './block';
import { looksLikeDer, readDer } from './der';
import { looksLikeKeyText, readKeyText } from './text';

export type Key = { readonly curve: Curve } & (
  { readonly k: bigint } | { readonly point: AffinePoint }
);

export interface KeyFile {
  /** A private key, a public key, or one of each that are no pair. */
  readonly keys: readonly Key[];
  /** Sentences about whatever else the file holds. */
  readonly notes: readonly string[];
}

/** Room for a chain of certificates beside the key. */
const MAX_KEY_KILOBYTES = 64;

const isSamePoint = (p: Point, q: Point): boolean => p?.x === q?.x && p?.y === q?.y;
const isKey = (block: Block): block is KeyBlock => 'curve' in block;

export function looksLikeKey(bytes: Uint8Array): boolean {
  if (looksLikeDer(bytes)) return true;
  // Vectors hold keys too.
  const text = decodeText(bytes);
  return !text.includes('testGroups') && looksLikeKeyText(text.slice(0, MAX_KEY_KILOBYTES * 1000));
}

function explainAbsence(text: string): never {
  if (text.trim() === '') refuse('the file is empty');
  if (looksLikeArray(text)) refuse(`the file ${ARRAY_REFUSAL}`);
  if (/^\s*(0x)?[\da-f\s:]+$/i.test(text)) {
    refuse(
      'the file holds a bare number, which names no curve. Give it as the scalar or the point',
    );
  }
  return refuse('the file is not PEM, DER, JWK or an OpenSSH key');
}

function readBlocks(bytes: Uint8Array): Block[] {
  if (bytes.length > MAX_KEY_KILOBYTES * 1000) {
    refuse(`the file is too large for a key: the limit is ${MAX_KEY_KILOBYTES} kB`);
  }
  if (looksLikeDer(bytes)) return readDer(decodeAll(bytes));
  const text = readableText(bytes, 'The key file');
  const blocks = readKeyText(text);
  return blocks.length > 0 ? blocks : explainAbsence(text);
}

function single(keys: readonly Key[], kind: string): Key[] {
  const distinct = new Map(
    keys.map((key) => [JSON.stringify([key.curve.name, keySettings(key)]), key]),
  );
  if (distinct.size > 1)
    refuse(`the file holds ${distinct.size} ${kind} keys. Keep the one to use`);
  return [...distinct.values()];
}

function publicHalf(curve: Curve, k: bigint): Point {
  if (curve === CURVE25519) return { x: x25519(k, curve.base.x), y: 0n };
  if (bitLength(k) > curve.field.bits)
    refuse(`the private key is too long for ${displayName(curve)}`);
  return multiplyPoint(curve, k, curve.base);
}

/** A public key that belongs to the private one adds nothing: together they stand for k·G. */
function keysOf(blocks: readonly KeyBlock[]): Key[] {
  const [own] = single(
    blocks.flatMap(({ curve, k }) => (k === undefined ? [] : { curve, k })),
    'private',
  );
  let others = blocks;
  if (own && 'k' in own) {
    const { curve, k } = own;
    const multiple = publicHalf(curve, k);
    others = blocks.filter(
      (each) => each.point && (each.curve !== curve || !isSamePoint(each.point, multiple)),
    );
    if (others.some((each) => each.k !== undefined)) {
      refuse('the key is damaged: its public half does not belong to its private half');
    }
  }
  const points = others.flatMap(({ curve, point }) => (point ? { curve, point } : []));
  return [...(own ? [own] : []), ...single(points, 'public')];
}

export function parseKeyFile(bytes: Uint8Array): KeyFile {
  const blocks = readBlocks(bytes);
  const keys = keysOf(blocks.filter(isKey));
  const others = blocks.filter((block): block is OtherBlock => !isKey(block));
  const contents = [...new Set(others.map(({ what }) => what))];
  if (keys.length === 0) {
    const advice = others.find((other) => other.advice)?.advice;
    refuse(`the file holds ${contents.join(', and ')}${advice ? `; ${advice}` : ''}`);
  }
  const notes = contents.map((what) => `Not used: ${what}.`);
  if (keys.length > 1) {
    requireKeyCurve(keys[1], keys[0].curve);
    notes.push(
      'The public key does not belong to the private key, so it is the point to multiply.',
    );
  }
  return { keys, notes };
}

/** The inputs that a key stands for, by their public names. */
export function keySettings(key: Key): Record<string, string> {
  if (key.curve === CURVE25519)
    return 'k' in key ? { k: writeByteString(key.k) } : { u: writeByteString(key.point.x) };
  if ('k' in key) return { k: key.k.toString(16) };
  return { x: key.point.x.toString(16), y: key.point.y.toString(16) };
}

export function requireKeyCurve(key: Pick<Key, 'curve'>, curve: Curve): void {
  if (key.curve.name === curve.name) return;
  const { name, nistName } = key.curve;
  refuse(
    `the key is for another curve: ${nistName ? `${nistName} (${name})` : name}, not ${displayName(curve)}`,
  );
}
