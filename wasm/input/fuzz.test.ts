import fc from 'fast-check';
import { generateKeyPairSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { InputError } from '#base';
import { findCurve } from '#math';
import { customCurve } from './custom-curve';
import { parseKeyFile } from './keys';
import { parseNumber } from './numbers';
import { parsePoint } from './points';
import { parseVectors } from './vectors';

const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'sect163r2' });
const PARSERS = {
  number: [(text) => parseNumber(text, 'a'), ["163'h1f", 'x^7+x+1', '0x00:1f']],
  point: [(text) => parsePoint(text, findCurve('toy11')), ['0400090636', '020009']],
  field: [(poly) => customCurve({ poly }), ['11,2,0', 'x^8+x^4+x^3+x+1']],
  key: [
    (text) => parseKeyFile(Buffer.from(text)),
    [
      privateKey.export({ type: 'sec1', format: 'pem' }),
      privateKey.export({ type: 'pkcs8', format: 'pem' }),
      publicKey.export({ type: 'spki', format: 'pem' }),
    ],
  ],
  vectors: [
    parseVectors,
    ['curve,k,x,y,qx,qy\ntoy5,1,,,5,b\n', '[B-163]\nQx = 1\nQy = 2\nResult = P\n'],
  ],
};

const character = fc.oneof(
  fc.constantFrom(...'0129abAfx^+,;"\'=\n[]- '),
  fc.string({ unit: 'binary', maxLength: 1 }),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), character), { minLength: 1, maxLength: 4 });

function damage(sample, changes) {
  return changes.reduce((text, [place, cut, added]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + added + text.slice(at + cut);
  }, sample);
}

it.each(Object.keys(PARSERS))(
  'the %s parser answers damaged text with a value or an InputError',
  (name) => {
    const [parse, samples] = PARSERS[name];
    const property = fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
      try {
        parse(damage(sample, changes));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  },
);
