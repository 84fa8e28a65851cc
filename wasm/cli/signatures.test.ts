// ECDSA and X25519 on the command line, with keys and answers from OpenSSL.
import { createHash, diffieHellman, generateKeyPairSync, sign } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { curvescope, temporaryFile } from '#testing/command-line';

const hexOf = (base64) => Buffer.from(base64, 'base64url').toString('hex');
const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'prime256v1' });
const [wx, wy] = ['x', 'y'].map((name) => hexOf(publicKey.export({ format: 'jwk' })[name]));
const signed = (dsaEncoding) =>
  sign('sha256', 'boot', { key: privateKey, dsaEncoding }).toString('hex');
const [r, s] = signed('ieee-p1363').match(/.{64}/g);
const [message, other] = ['boot', 'root'].map((text) => Buffer.from(text).toString('hex'));
const hash = createHash('sha256').update('boot').digest('hex');

const check = async (content) =>
  curvescope(
    'check prime --json',
    temporaryFile(typeof content === 'string' ? content : JSON.stringify(content)),
  );

describe('verify', () => {
  const key = () => temporaryFile(publicKey.export({ format: 'pem', type: 'spki' }));

  it.each([
    [hash, true],
    [`${hash}  boot.bin`, true],
    [`SHA2-256(boot.bin)= ${hash.toUpperCase()}`, true],
    [`00${hash}`, false],
  ])('takes a key file and the hash %s', async (text, valid) => {
    const { json, status } = await curvescope(
      `run prime --op verify --json --r ${r} --s ${s} --key`,
      key(),
      '--hash',
      text,
    );
    expect([status, json().result]).toEqual([0, { valid }]);
  });

  it('refuses a hash that is no whole bytes', async () => {
    const { status, stderr } = await curvescope('run prime --op verify --hash abc');
    expect([status, stderr]).toEqual([2, expect.stringContaining('no whole bytes')]);
  });

  const record = (text, result) =>
    `Msg = ${text}\nQx = ${wx}\nQy = ${wy}\nR = ${r}\nS = ${s}\nResult = ${result}\n`;

  it.each(['[P-256,SHA-256]', '[ secp256r1, sha256 ]'])(
    'reads a SigVer file under %s',
    async (heading) => {
      const text = `A title\n${heading}\n\n${record(message, 'P (0 )')}${record(other, 'F (1 - Message changed)')}`;
      expect((await check(text)).json()).toEqual({ passed: 2, failed: 0, skipped: 0 });
    },
  );

  it('says what a SigVer file lacks or has wrong', async () => {
    expect((await check(`[P-256]\n${record(message, 'P')}`)).stderr).toMatch(
      /Line 2: no heading.*names the hash/,
    );
    const { status, stderr } = await check(`[P-256,SHA-256]\n${record(other, 'P')}`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/expected "valid", and the hardware gave "not valid".*look at the file/);
  });

  it('reads Wycheproof’s tests, and skips those of the encoding alone', async () => {
    const group = (type, tests) => ({
      type,
      tests,
      sha: 'SHA-256',
      publicKey: { curve: 'secp256r1', wx, wy },
    });
    const der = signed('der');
    const testGroups = [
      group('EcdsaVerify', [
        { tcId: 1, msg: message, sig: der, result: 'valid' },
        { tcId: 2, msg: '', sig: der, result: 'invalid' },
        { tcId: 3, msg: message, sig: `${der}00`, result: 'invalid' },
      ]),
      group('EcdsaP1363Verify', [{ tcId: 4, msg: message, sig: r + s, result: 'valid' }]),
    ];
    expect((await check({ algorithm: 'ECDSA', testGroups })).json()).toEqual({
      passed: 3,
      failed: 0,
      skipped: 1,
    });
  });

  it('reads ACVP’s sigVer', async () => {
    const tests = [{ tcId: 1, message, qx: wx, qy: wy, r, s, testPassed: true }];
    const testGroups = [{ testType: 'AFT', curve: 'P-256', hashAlg: 'SHA2-256', tests }];
    const { json } = await check({ vsId: 1, algorithm: 'ECDSA', mode: 'sigVer', testGroups });
    expect(json()).toEqual({ passed: 1, failed: 0, skipped: 0 });
  });
});

describe('x25519', () => {
  const [ours, theirs] = [0, 1].map(() => generateKeyPairSync('x25519'));
  const shared = diffieHellman({ ...ours, publicKey: theirs.publicKey }).toString('hex');
  const written = (key, format, type) =>
    format === 'jwk' ? JSON.stringify(key.export({ format })) : key.export({ format, type });

  it.each(['pem', 'der', 'jwk'])('takes both keys as %s', async (format) => {
    const own = temporaryFile(written(ours.privateKey, format, 'pkcs8'));
    const peer = temporaryFile(written(theirs.publicKey, format, 'spki'));
    const { json } = await curvescope('run prime --json --key', own, '--key', peer);
    expect([json().op, json().result]).toEqual(['x25519', { value: shared }]);
  });

  it('reads Wycheproof’s tests', async () => {
    const [own, peer] = [ours.privateKey, theirs.publicKey].map((key) =>
      key.export({ format: 'jwk' }),
    );
    const group = (type, keys) => ({
      type,
      curve: 'curve25519',
      tests: [{ tcId: 1, ...keys, shared, result: 'valid' }],
    });
    const testGroups = [
      group('XdhComp', { private: hexOf(own.d), public: hexOf(peer.x) }),
      group('XdhJwkComp', { private: own, public: peer }),
    ];
    expect((await check({ algorithm: 'XDH', testGroups })).json()).toEqual({
      passed: 2,
      failed: 0,
      skipped: 0,
    });
  });
});
