import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../build/paths';
import { loadAllCores } from '../cores/registry';
import { findCurve } from '../math/curves';
import { FULL } from '../testing';
import { curvescope, temporaryFile } from '../testing/command-line';

/** NIST's files are not part of the project. docs/development.md says where to put them. */
const NIST_FOLDER = process.env.CURVESCOPE_VECTORS ?? join(PACKAGE_ROOT, '../shared/vectors');
const RECORDS_PER_CURVE = { 'KeyPair.rsp': 10, 'PKV.rsp': 12, 'KAS_ECC_CDH_PrimitiveTest.txt': 25 };
const NIST_CURVES = 15;

const check = (text, flags = '') =>
  curvescope(`check ladder ${temporaryFile(text)} --json${flags}`);

it('counts passed, failed and skipped cases, and exits with 1 on a failure', async () => {
  const { status, stderr, json } = await check(
    'curve,k,qx,qy\ntoy5,1,5,b\ntoy5,2,5,b\nP-384,1,1,1\n',
  );
  expect([status, json()]).toEqual([1, { passed: 1, failed: 1, skipped: 1 }]);
  expect(stderr).toContain('Line 3 failed: expected (5, b)');
  expect(stderr).toContain('Skipped: this core lacks the curve "P-384"');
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
  ['curve,k,qx,qy\nP-384,1,1,1', '', /no usable case.*lacks the curve "P-384"/],
  ['curve,k,qx,qy\ntoy5,1,5,b', ' --curve B-163', /no usable case.*only B-163/],
  ['curve,k,qx,qy\ntoy5,1,5,b', ' --segments 12', /segments must be/],
  ['curve,k,x,y,qx,qy\ntoy5,1,1,1,5,b', '', /Line 2: The point \(x, y\) is not on the curve/],
  [Buffer.alloc(20_000_001), '', /the limit is 20 MB/],
])('refuses file %# before any run', async (text, flags, cause) => {
  const { status, stderr } = await check(text, flags);
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

const withCurves = (await loadAllCores()).flatMap((core) => {
  const spec = core.parameters.find(({ kind }) => kind === 'curve');
  const curves = spec?.curves.filter(({ nistName }) => nistName) ?? [];
  const preferred = spec && findCurve(spec.fallback({}));
  return spec ? [{ id: core.id, curves, sample: preferred.nistName ? preferred : curves[0] }] : [];
});

describe.runIf(existsSync(NIST_FOLDER)).each(withCurves)(
  "NIST's vectors on $id",
  ({ id, curves, sample }) => {
    const files = Object.entries(RECORDS_PER_CURVE).filter(
      ([file]) => FULL || file.endsWith('.rsp') || id === 'ladder',
    );
    it.each(files)('%s', async (file, perCurve) => {
      // The basic coprocessor spends most of a million cycles on its bus at 571 bits.
      const quickest = id === 'ffcp' ? ['--variant', 'extended'] : [];
      const limit = FULL ? quickest : ['--curve', sample.name];
      const { json } = await curvescope(`check ${id} --json`, join(NIST_FOLDER, file), ...limit);
      const passed = perCurve * (FULL ? curves.length : 1);
      expect(json()).toEqual({ passed, failed: 0, skipped: perCurve * NIST_CURVES - passed });
    });
  },
);
