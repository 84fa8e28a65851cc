/** What Wycheproof's and ACVP's files share: `testGroups` of `tests`, each with a `tcId`. */
import { quote } from '#base';
import { isObject, textAt, type JsonObject } from '../json';
import { parseMessage } from '../byte-strings';
import { parseHexDigits } from '../numbers';

/** ACVP puts its vector sets in a list, after the protocol's version. */
export function vectorSetsIn(json: unknown): JsonObject[] {
  return [json].flat(2).filter((set): set is JsonObject => isObject(set) && 'testGroups' in set);
}

export function placeOf({ tcId }: JsonObject): string {
  return /^\d+$/.test(String(tcId)) ? `tcId ${tcId}` : 'A test without a tcId';
}

export function hexAt(test: JsonObject, name: string): bigint {
  return BigInt(`0x${parseHexDigits(textAt(test, name), name)}`);
}

/** It may be empty. */
export function messageAt(test: JsonObject, name: string): string {
  return textAt(test, name) && parseMessage(textAt(test, name), name);
}

export function whyNoCoreDoes(algorithm: string): string {
  return /DSA|sig/i.test(algorithm)
    ? `${quote(algorithm)} tests signing or another kind of signature, and the hardware only verifies ECDSA`
    : `${quote(algorithm)} tests something other than k·P on one of our curves`;
}
