import { createECDH, ECDH, generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { CURVES, findCurve, opensslName } from '../math/curves';
import { opensslMultiple } from '../testing';
import { parseKey, requireKeyCurve } from './keys';
import { parsePoint } from './points';

function pemPair(namedCurve, options = {}) {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve, ...options });
  const pem = (key, type, more = {}) => key.export({ type, format: 'pem', ...more });
  return {
    sec1: pem(privateKey, 'sec1'),
    pkcs8: pem(privateKey, 'pkcs8'),
    spki: pem(publicKey, 'spki'),
    encrypted: () => pem(privateKey, 'pkcs8', { cipher: 'aes-128-cbc', passphrase: 'secret' }),
  };
}

describe.each(CURVES.filter(({ name }) => !name.startsWith('toy')))('$name', (curve) => {
  it.each(['named', 'explicit'])("reads OpenSSL's keys with %s parameters", (paramEncoding) => {
    const { sec1, pkcs8, spki } = pemPair(opensslName(curve), { paramEncoding });
    const { k, curve: found } = parseKey(sec1);
    expect(found).toBe(curve);
    expect(parseKey(pkcs8)).toEqual({ curve, k });
    expect(parseKey(spki)).toEqual({ curve, point: opensslMultiple(curve, k) });
  });

  it('decompresses points as OpenSSL compressed them', () => {
    for (const k of [2n, 3n, 5n, 7n]) {
      const ecdh = createECDH(opensslName(curve));
      ecdh.setPrivateKey(`0${k}`, 'hex');
      const compressed = ECDH.convertKey(
        ecdh.getPublicKey(),
        opensslName(curve),
        undefined,
        'hex',
        'compressed',
      );
      expect(parsePoint(compressed, curve)).toEqual(opensslMultiple(curve, k));
    }
  });
});

it('skips a parameters block in front, and Windows line ends', () => {
  const { sec1 } = pemPair('sect163r2');
  const parameters = '-----BEGIN EC PARAMETERS-----\nBgUrgQQADw==\n-----END EC PARAMETERS-----\n';
  expect(parseKey((parameters + sec1).replaceAll('\n', '\r\n'))).toEqual(parseKey(sec1));
  expect(() => parseKey(parameters)).toThrow(/holds EC PARAMETERS/);
});

it('names what a key is, where it cannot be used', () => {
  const { spki, encrypted } = pemPair('sect233r1');
  const edwards = generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'pem' });
  expect(() => requireKeyCurve(parseKey(spki), findCurve('B-163'))).toThrow(
    /B-233 \(sect233r1\), not B-163/,
  );
  expect(() => parseKey(pemPair('secp384r1').spki)).toThrow(/P-384/);
  expect(() => parseKey(edwards)).toThrow(/Ed25519/);
  expect(() => parseKey(encrypted())).toThrow(/encrypted/);
  expect(() => parseKey(spki.slice(0, 80))).toThrow(/cut short/);
});

it.each([
  ['00', /infinity/],
  ['050102', /starts with 04/],
  ['0401', /has 3 bytes, and this has 2/],
  ['040101', /not on the curve/],
  ['02ff', /not on the curve/],
])('refuses the point %s', (text, cause) => {
  expect(() => parsePoint(text, findCurve('toy5'))).toThrow(cause);
});
