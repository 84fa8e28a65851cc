/** Project Wycheproof's ECDH and X25519 tests, in each of their four encodings. */
import { InputError, quote } from '#base';
import { CURVE25519, findCurve, type Curve } from '#math';
import { parseByteString } from '../byte-strings';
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
import { publicKeyOf, readSignatureTest } from './wycheproof-ecdsa';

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

function resultOf(test: JsonObject): Exchange['result'] {
  const result = RESULTS.find((each) => each === test.result);
  if (result) return result;
  throw new InputError(`"result" must be one of ${RESULTS.join(', ')}.`);
}

/** Any 32 bytes are a key, so all that can be invalid is the encoding. */
function readByteExchange({ curve, type }: JsonObject, test: JsonObject): Test {
  if (findCurve(String(curve)) !== CURVE25519)
    return { kind: 'other', whySkipped: 'no core has this curve' };
  if (resultOf(test) === 'invalid')
    return {
      kind: 'other',
      whySkipped: "the key's encoding is faulty on purpose, and the hardware takes 32 bytes",
    };
  const bytes = (name: string): bigint => parseByteString(textAt(test, name), name);
  const secret = bytes('shared');
  const encoding = /^Xdh(Asn|Pem|Jwk)/i.exec(String(type))?.[1].toLowerCase();
  if (!encoding) return { kind: 'x25519', k: bytes('private'), u: bytes('public'), secret };
  const [{ k }, { point }] = ['private', 'public'].map((name) =>
    keyAt(test, name, encoding, CURVE25519),
  );
  return {
    ...{ kind: 'x25519', secret },
    k: k ?? refuse('"private" holds a public key'),
    u: point?.x ?? refuse('"public" holds no public key'),
  };
}

function readExchange(test: JsonObject, encoding: string): Exchange {
  const result = resultOf(test);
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
  if (/^ECDSA/i.test(algorithm))
    return readSignatureTest(group, test, resultOf(test) !== 'invalid');
  if (/^XDH/i.test(algorithm)) return readByteExchange(group, test);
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
      const name = group.curve ?? publicKeyOf(group)?.curve;
      const curve = typeof name === 'string' ? name : undefined;
      return { place, curve, ...at(place, () => readTest(file, group, test)) };
    }),
  );
}
