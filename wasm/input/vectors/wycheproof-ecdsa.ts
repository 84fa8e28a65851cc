/** Project Wycheproof's ECDSA tests, with signatures in DER or as r‖s. */
import { fromBER, Integer, Sequence } from 'asn1js';
import { InputError } from '#base';
import { bitLength, findCurve, type Curve } from '#math';
import { isObject, textAt, type JsonObject } from '../json';
import { fromHex, toHex } from '../keys/block';
import { hexAt, messageAt } from './json-tests';
import type { Test } from './record';
import { verificationOf } from './signatures';

type Pair = readonly [r: bigint, s: bigint];

const skip = (whySkipped: string): Test => ({ kind: 'other', whySkipped });

/** Only DER's one spelling of two positive numbers. */
function fromDer(digits: string): Pair | undefined {
  try {
    const { result } = fromBER(fromHex(digits) as BufferSource);
    const [r, s] = (result as Sequence).valueBlock.value.map((n) => (n as Integer).toBigInt());
    const canonical = new Sequence({ value: [r, s].map((each) => Integer.fromBigInt(each)) });
    const isSame = toHex(new Uint8Array(canonical.toBER())) === digits;
    return isSame && r >= 0n && s >= 0n ? [r, s] : undefined;
  } catch {
    return undefined;
  }
}

function fromHalves(digits: string, { order }: Curve): Pair | undefined {
  const half = 2 * Math.ceil(bitLength(order!) / 8);
  if (digits.length !== 2 * half) return undefined;
  return [BigInt(`0x${digits.slice(0, half)}`), BigInt(`0x${digits.slice(half)}`)];
}

/** Older files call it "key". */
export function publicKeyOf(group: JsonObject): JsonObject | undefined {
  return [group.publicKey, group.key].find(isObject);
}

export function readSignatureTest(group: JsonObject, test: JsonObject, isValid: boolean): Test {
  const key = publicKeyOf(group);
  if (!key) throw new InputError('Its group has no "publicKey".');
  const curve = findCurve(textAt(key, 'curve'));
  if (!curve) return skip('no core has this curve');
  const digits = messageAt(test, 'sig');
  const pair = /P1363/i.test(String(group.type)) ? fromHalves(digits, curve) : fromDer(digits);
  if (!pair)
    return skip(
      "the signature's encoding is faulty on purpose, and the hardware takes two numbers",
    );
  const [r, s] = pair;
  if (/Bitcoin/i.test(String(group.type)) && s > curve.order! / 2n && s < curve.order!)
    return skip('Bitcoin refuses an s that ECDSA allows');
  return verificationOf(textAt(group, 'sha'), messageAt(test, 'msg'), {
    ...{ r, s, valid: isValid },
    key: { x: hexAt(key, 'wx'), y: hexAt(key, 'wy') },
  });
}
