import { createECDH, createPrivateKey, ECDH, generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { CURVES, findCurve, opensslName } from '#math';
import { opensslMultiple } from '#testing';
import { parsePoint } from '../points';
import { parseKeyFile, requireKeyCurve } from './index';

const read = (content) => parseKeyFile(Buffer.from(content));
const derOf = (pem) => Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64');

function parseKey(content) {
  const { keys } = read(content);
  expect(keys).toHaveLength(1);
  return keys[0];
}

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
    for (const pem of [sec1, pkcs8, spki]) expect(parseKey(derOf(pem))).toEqual(parseKey(pem));
  });

  it('reads points in every form that OpenSSL writes, and as x‖y', () => {
    for (const k of [2n, 3n, 5n, 7n]) {
      const ecdh = createECDH(opensslName(curve));
      ecdh.setPrivateKey(`0${k}`, 'hex');
      const [compressed, plain, hybrid] = ['compressed', 'uncompressed', 'hybrid'].map((form) =>
        ECDH.convertKey(ecdh.getPublicKey(), opensslName(curve), undefined, 'hex', form),
      );
      for (const text of [compressed, plain, hybrid, plain.slice(2)]) {
        expect(parsePoint(text, curve)).toEqual(opensslMultiple(curve, k));
      }
      const otherParity = `0${Number(hybrid[1]) ^ 1}${hybrid.slice(2)}`;
      expect(() => parsePoint(otherParity, curve)).toThrow(/parity/);
    }
  });
});

describe('a file of several blocks', () => {
  const [own, peer] = [pemPair('sect163r2'), pemPair('sect163r2')];

  it('gives the private key of a pair, in either order', () => {
    expect(parseKey(own.spki + own.sec1)).toEqual(parseKey(own.sec1));
    expect(parseKey(own.sec1 + own.spki)).toEqual(parseKey(own.sec1));
  });

  it("takes another's public key for the point, and says so", () => {
    const { keys, notes } = read(peer.spki + own.sec1);
    expect(keys).toEqual([parseKey(own.sec1), parseKey(peer.spki)]);
    expect(notes).toEqual([expect.stringContaining('does not belong')]);
  });

  it('names a block that it does not use, and does not choose between two keys', () => {
    const note = '-----BEGIN SHOPPING LIST-----\nAAAA\n-----END SHOPPING LIST-----\n';
    expect(read(note + own.sec1).notes).toEqual([expect.stringContaining('SHOPPING LIST')]);
    expect(() => read(own.sec1 + peer.sec1)).toThrow(/2 private keys/);
  });
});

it('reads a key with escaped line ends, or under the label of another format', () => {
  const { sec1, pkcs8 } = pemPair('sect163r2');
  expect(parseKey(sec1.replaceAll('\n', '\\n'))).toEqual(parseKey(sec1));
  expect(parseKey(pkcs8.replaceAll('PRIVATE KEY', 'EC PRIVATE KEY'))).toEqual(parseKey(sec1));
});

it('does not take explicit parameters with another generator for the named curve', () => {
  const curve = findCurve('B-163');
  const encoded = ({ x, y }) => [x, y].map((n) => n.toString(16).padStart(42, '0')).join('');
  const der = derOf(pemPair('sect163r2', { paramEncoding: 'explicit' }).sec1).toString('hex');
  const other = der.replace(encoded(curve.base), encoded(opensslMultiple(curve, 2n)));
  expect(() => read(Buffer.from(other, 'hex'))).toThrow(/another generator/);
});

it('reads JWK and OpenSSH keys', () => {
  const { sec1, spki } = pemPair('prime256v1');
  const { d, ...publicJwk } = createPrivateKey(sec1).export({ format: 'jwk' });
  expect(parseKey(JSON.stringify({ ...publicJwk, d }))).toEqual(parseKey(sec1));
  expect(parseKey(JSON.stringify({ keys: [publicJwk] }))).toEqual(parseKey(spki));

  // RFC 5656, section 3.1: three strings, each after its length.
  const fields = ['ecdsa-sha2-nistp256', 'nistp256', derOf(spki).subarray(-65)].flatMap((field) => [
    Buffer.from([0, 0, 0, field.length]),
    Buffer.from(field),
  ]);
  const line = `ecdsa-sha2-nistp256 ${Buffer.concat(fields).toString('base64')} a comment\n`;
  expect(parseKey(line)).toEqual(parseKey(spki));
});

it('skips a parameters block in front, and Windows line ends', () => {
  const { sec1 } = pemPair('sect163r2');
  const parameters = '-----BEGIN EC PARAMETERS-----\nBgUrgQQADw==\n-----END EC PARAMETERS-----\n';
  expect(parseKey((parameters + sec1).replaceAll('\n', '\r\n'))).toEqual(parseKey(sec1));
  expect(() => parseKey(parameters)).toThrow(/parameters/i);
});

it('names what a key is, where it cannot be used', () => {
  const { spki, encrypted } = pemPair('sect233r1');
  const edwards = generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'pem' });
  expect(() => requireKeyCurve(parseKey(spki), findCurve('B-163'))).toThrow(
    /B-233 \(sect233r1\), not B-163/,
  );
  expect(() => parseKey(pemPair('secp521r1').spki)).toThrow(/P-521/);
  expect(() => parseKey(edwards)).toThrow(/Ed25519/);
  expect(() => parseKey(encrypted())).toThrow(/encrypted/);
  expect(() => parseKey(spki.slice(0, 80))).toThrow(/cut short/);
  expect(() => read('uint8_t key[] = { 0x12, 0x34, 0x56, 0x78 };')).toThrow(/array/);
});

it.each([
  ['00', /infinity/],
  ['050102', /starts with 04/],
  ['04010203', /has 3 bytes.* These 4 bytes/],
  ['040101', /not on the curve/],
  ['02ff', /not on the curve/],
])('refuses the point %s', (text, cause) => {
  expect(() => parsePoint(text, findCurve('toy5'))).toThrow(cause);
});
