/** Project Wycheproof's ECDH tests, in each of their four encodings. */
import { InputError, quote } from '#base';
import type { Curve } from '#math';
import { isObject, objectsAt, textAt, type JsonObject } from '../json';
import { requireKeyCurve } from '../keys';
import { decodeAll } from '../keys/asn1';
import { fromHex, refuse, type Block, type KeyBlock } from '../keys/block';
import { readDer } from '../keys/der';
import { readJwks } from '../keys/jwk';
import { readKeyText } from '../keys/text';
import { parseHexDigits } from '../numbers';
import { decodePoint } from '../points';
import { hexAt, placeOf, whyNoCoreDoes } from './json-tests';
import { at, type Exchange, type Test, type VectorRecord } from './record';

const RESULTS = ['valid', 'acceptable', 'invalid'] as const;

function keyAt(test: JsonObject, name: string, encoding: string, curve: Curve): KeyBlock {
  const read = (): Block[] => {
    if (isObject(test[name])) return readJwks(test[name]);
    if (encoding === 'pem') return readKeyText(textAt(test, name));
    const digits = parseHexDigits(textAt(test, name), name);
    if (encoding === 'ecpoint') return [{ curve, point: decodePoint(digits, curve) }];
    return readDer(decodeAll(fromHex(digits)));
  };
  const [block = { what: 'no key' }] = read();
  if ('what' in block) refuse(`"${name}" holds ${block.what}`);
  requireKeyCurve(block, curve);
  return block;
}

function readExchange(test: JsonObject, encoding: string): Exchange {
  const result = RESULTS.find((each) => each === test.result);
  if (!result) throw new InputError(`"result" must be one of ${RESULTS.join(', ')}.`);
  if (test.public === undefined) throw new InputError('"public" is missing.');
  return {
    kind: 'exchange',
    result,
    secret: result === 'invalid' ? 0n : hexAt(test, 'shared'),
    scalar: (curve) =>
      ['asn', 'ecpoint'].includes(encoding)
        ? hexAt(test, 'private')
        : (keyAt(test, 'private', encoding, curve).k ?? refuse('"private" holds a public key')),
    peer: (curve) =>
      keyAt(test, 'public', encoding, curve).point ?? refuse('"public" holds no point'),
  };
}

function readTest(file: JsonObject, group: JsonObject, test: JsonObject): Test {
  const algorithm = String(file.algorithm ?? group.type);
  if (!/^ECDH/i.test(algorithm)) return { kind: 'other', whySkipped: whyNoCoreDoes(algorithm) };
  const encoding = String(group.encoding ?? 'asn');
  if (['asn', 'ecpoint', 'pem', 'webcrypto'].includes(encoding))
    return readExchange(test, encoding);
  return { kind: 'other', whySkipped: `the encoding ${quote(encoding)} is not known` };
}

export function readWycheproof(file: JsonObject): VectorRecord[] {
  return objectsAt(file, 'testGroups').flatMap((group) =>
    objectsAt(group, 'tests').map((test) => {
      const place = placeOf(test);
      const curve = typeof group.curve === 'string' ? group.curve : undefined;
      return { place, curve, ...at(place, () => readTest(file, group, test)) };
    }),
  );
}
