import { describe, expect, it } from 'vitest';
import { findCurve } from '#math';
import { opensslMultiple } from '#testing';
import { curvescope, temporaryFile } from '#testing/command-line';

const check = (text, flags = '') =>
  curvescope(`check ladder ${temporaryFile(text)} --json${flags}`);

it('counts passed, failed and skipped cases, and exits with 1 on a failure', async () => {
  const { status, stderr, json } = await check(
    'curve,k,qx,qy\ntoy5,1,5,b\ntoy5,2,5,b\nP-521,1,1,1\n',
  );
  expect([status, json()]).toEqual([1, { passed: 1, failed: 1, skipped: 1 }]);
  expect(stderr).toContain('Line 3 failed: expected (5, b)');
  expect(stderr).toContain('Skipped: this core lacks the curve "P-521"');
});

it('has the hardware decide whether a point on the curve is a valid key', async () => {
  // (0, 1a) has order 2, and (1, 1) is not on the curve.
  const records = ['5 b P', '0 1a F', '1 1 F', '0 1a P'].map((record) => record.split(' '));
  const text = records
    .map(([x, y, result]) => `Qx = ${x}\nQy = ${y}\nResult = ${result}\n`)
    .join('\n');
  const { stderr, json } = await check(`[toy5]\n${text}`);
  expect(json()).toEqual({ passed: 3, failed: 1, skipped: 0 });
  expect(stderr).toContain('the hardware gave n·Q ≠ infinity');
});

it.each([
  ['curve,k,qx,qy\nP-521,1,1,1', '', /no usable case.*lacks the curve "P-521"/],
  ['curve,k,qx,qy\ntoy5,1,5,b', ' --curve B-163', /no usable case.*only B-163/],
  ['curve,k,qx,qy\ntoy5,1,5,b', ' --segments 12', /segments must be/],
  ['curve,k,x,y,qx,qy\ntoy5,1,1,1,5,b', '', /Line 2: The point \(x, y\) is not on the curve/],
  ['k,qx,qy\n1,5,b', '', /Line 2: no heading .* --curve/],
  [
    `curve,k,qx,qy\n${Array.from({ length: 20_000 }, (_, n) => `row-${n},1,5,b`).join('\n')}`,
    '',
    /no curve is known by the name "row-0", nor by 19,999 more/,
  ],
  [Buffer.alloc(20_000_001), '', /the limit is 20 MB/],
])('refuses file %# before any run', async (text, flags, cause) => {
  const { status, stderr } = await check(text, flags);
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

describe("files of OpenSSL's multiples", () => {
  const curve = findCurve('B-163');
  const [k, peerKey] = [123456789012345678901n, 0xabcdefn];
  const hex = (value) => value.toString(16).padStart(42, '0');
  const [own, peer, shared] = [k, peerKey, k * peerKey].map((scalar) => {
    const { x, y } = opensslMultiple(curve, scalar);
    return { x: hex(x), y: hex(y) };
  });
  const row = `${hex(k)},${own.x},${own.y}`;
  const wycheproof = (...tests) =>
    JSON.stringify({
      algorithm: 'ECDH',
      testGroups: [{ curve: 'sect163r2', encoding: 'ecpoint', tests }],
    });
  const exchange = { tcId: 1, private: hex(k), public: `04${peer.x}${peer.y}`, shared: shared.x };
  const acvp = (group, test) =>
    JSON.stringify({
      vsId: 1,
      algorithm: 'ECDSA',
      mode: 'keyGen',
      testGroups: [{ tgId: 1, ...group, tests: [{ tcId: 1, ...test }] }],
    });
  const keyPair = { d: hex(k), qx: own.x, qy: own.y };

  it.each([
    [
      'a point under other names',
      `curve,k,Px,Py,qx,qy\nB-163,${hex(k)},${peer.x},${peer.y},${shared.x},${shared.y}`,
    ],
    ['k declared decimal', `curve,k-dec,qx,qy\nB-163,${k},${own.x},${own.y}`],
    ['no curve but the flag', `k,qx,qy\n${row}`, ' --curve B-163'],
    ['x alone', `curve,k,qx\nB-163,${hex(k)},${own.x}`],
    ['a list of multiples', `Curve: B163\n-------\nk = ${k}\nx = ${own.x}\ny = ${own.y}\n`],
    ["Wycheproof's JSON", wycheproof({ ...exchange, result: 'valid' })],
    [
      'a point that Wycheproof wants refused',
      wycheproof({ ...exchange, public: `04${peer.x}${peer.x}`, result: 'invalid' }),
    ],
    [
      "NIST's ECC CDH",
      `[B-163]\nCOUNT = 0\nQCAVSx = ${peer.x}\nQCAVSy = ${peer.y}\ndIUT = ${hex(k)}\nQIUTx = ${own.x}\nQIUTy = ${own.y}\nZIUT = ${hex(opensslMultiple(curve, 2n * k * peerKey).x)}\n`,
    ],
    ["ACVP's JSON", acvp({ curve: 'B-163' }, keyPair)],
  ])('pass with %s', async (_, text, flags = '') => {
    expect((await check(text, flags)).json()).toEqual({ passed: 1, failed: 0, skipped: 0 });
  });

  it('skip a sound point that Wycheproof faults for its encoding', async () => {
    const tests = ['valid', 'invalid'].map((result) => ({ ...exchange, result }));
    expect((await check(wycheproof(...tests))).json()).toEqual({
      passed: 1,
      failed: 0,
      skipped: 1,
    });
  });

  it("pass as ACVP's prompt and its expected results", async () => {
    const files = [acvp({ curve: 'B-163' }, {}), acvp({}, keyPair)].map(temporaryFile);
    const { json } = await curvescope('check ladder --json', ...files);
    expect(json()).toEqual({ passed: 1, failed: 0, skipped: 0 });
  });

  it('fail with a wrong secret, and say when k looks decimal', async () => {
    const wrong = await check(wycheproof({ ...exchange, shared: own.x, result: 'valid' }));
    expect([wrong.status, wrong.json().failed]).toEqual([1, 1]);
    const { stderr } = await check(`curve,k,qx,qy\nB-163,${k},${own.x},${own.y}`);
    expect(stderr).toMatch(/the row holds if k is decimal.*k-dec/);
  });
});
