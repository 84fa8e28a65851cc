// NIST's CAVP vectors, from the package in which the Python Cryptographic Authority publishes them.
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadAllCores } from '#cores';
import { findCurve } from '#math';
import { eachOf } from '#testing';
import { curvescope } from '#testing/command-line';
import { ensurePythonPackage } from '#tools';

const NIST_CURVES = 15;
const RECORDS_PER_CURVE = { 'KeyPair.rsp': 10, 'PKV.rsp': 12 };
const SIGNATURES_PER_CURVE = 75;
const CDH = { file: 'KAS_ECC_CDH_PrimitiveTest.txt', records: 25 };

let folder: string;
beforeAll(async () => {
  const { env } = await ensurePythonPackage('cryptography-vectors==50.0.2');
  folder = join(env.PYTHONPATH, 'cryptography_vectors/asymmetric/ECDSA/FIPS_186-3');
});

const withCurves = (await loadAllCores()).flatMap((core) => {
  const spec = core.parameters.find(({ kind }) => kind === 'curve');
  if (!spec || core.isBare) return [];
  const curves = spec.curves.flatMap(({ nistName }) => nistName ?? []);
  return { id: core.id, curves, sample: findCurve(spec.fallback({})).nistName ?? curves[0] };
});

describe.each(withCurves)("NIST's vectors on $id", ({ id, curves, sample }) => {
  async function expectToPass(path, curve, passed) {
    // The basic coprocessor spends most of a million cycles on its bus at 571 bits.
    const quickest = id === 'ffcp' && curve !== sample ? ' --variant extended' : '';
    const { json } = await curvescope(`check ${id} --json --curve ${curve}${quickest}`, path);
    expect(json()).toEqual({ passed, failed: 0, skipped: passed * (NIST_CURVES - 1) });
  }

  eachOf(
    curves,
    [sample],
    describe,
  )('%s', (curve) => {
    it.each(Object.entries(RECORDS_PER_CURVE))('%s', (file, records) =>
      expectToPass(join(folder, file), curve, records),
    );

    // No package holds this one.
    it.runIf(process.env.CURVESCOPE_VECTORS)(CDH.file, () =>
      expectToPass(join(process.env.CURVESCOPE_VECTORS, CDH.file), curve, CDH.records),
    );
  });
});

eachOf(['P-192', 'P-224', 'P-256', 'P-384'], ['P-192'])(
  "NIST's SigVer.rsp on prime, %s",
  async (curve) => {
    const { json } = await curvescope(
      `check prime --json --curve ${curve}`,
      join(folder, 'SigVer.rsp'),
    );
    expect(json()).toEqual({
      passed: SIGNATURES_PER_CURVE,
      failed: 0,
      skipped: SIGNATURES_PER_CURVE * (NIST_CURVES - 1),
    });
  },
);
