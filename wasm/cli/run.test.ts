import { createECDH, diffieHellman, generateKeyPairSync } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadAllCores } from '#cores';
import { curvescope, editedRtl, temporaryFile } from '#testing/command-line';

describe('run', () => {
  it('prints the JSON of the public interface', async () => {
    const { status, json } = await curvescope('run ladder --curve b-163 --k 1f --json');
    const ecdh = createECDH('sect163r2');
    ecdh.setPrivateKey('1f', 'hex');
    const point = ecdh.getPublicKey('hex');
    expect(status).toBe(0);
    expect(json()).toEqual({
      core: 'ladder',
      parameters: expect.objectContaining({ curve: 'sect163r2', segments: 1, stages: 3 }),
      op: 'kp',
      cycles: expect.any(Number),
      totalCycles: expect.any(Number),
      matchesReference: true,
      result: { x: point.slice(3, 44), y: point.slice(45), infinity: false },
    });
  });

  it('has null coordinates at infinity', async () => {
    const { json } = await curvescope('run ladder --curve toy5 --k-dec 19 --json');
    expect(json().result).toEqual({ x: null, y: null, infinity: true });
  });

  it('agrees on a secret with OpenSSL, from two PEM keys', async () => {
    const [own, peer] = [0, 1].map(() => generateKeyPairSync('ec', { namedCurve: 'sect163r2' }));
    const keys = [
      temporaryFile(own.privateKey.export({ type: 'pkcs8', format: 'pem' })),
      temporaryFile(peer.publicKey.export({ type: 'spki', format: 'pem' })),
    ];
    const { json } = await curvescope('run ladder --json', '--key', keys[0], '--key', keys[1]);
    const secret = diffieHellman({ privateKey: own.privateKey, publicKey: peer.publicKey });
    expect(json().result.x).toBe(secret.toString('hex').slice(1));

    const { status, stderr } = await curvescope('run ladder --curve K-163 --key', keys[0]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('B-163 (sect163r2), not K-163')]);
  });

  it('warns of a point outside the subgroup, and runs', async () => {
    const { status, stderr } = await curvescope('run ladder --curve toy5 --point 0200');
    expect([status, stderr]).toEqual([0, expect.stringContaining('outside the subgroup')]);
  });

  it('reports a mismatch when one gate is broken', async () => {
    const rtl = editedRtl('lib/karatsuba.sv', 'assign product = a & b;', 'assign product = a | b;');
    const { status, stderr, json } = await curvescope(
      'run ckm --width 4 --a d --b 7 --json --rtl',
      rtl,
    );
    expect([status, json().matchesReference]).toEqual([1, false]);
    expect(stderr).toMatch(/expected +23/);
  });

  it('names the file and line of a compile error', async () => {
    const rtl = editedRtl(
      'cores/ckm/ckm.sv',
      'assign done_o = done_q;',
      'assign done_o = no_such_net;',
    );
    const { status, stderr } = await curvescope('run ckm --width 4 --rtl', rtl);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/cores\/ckm\/ckm.sv:\d+.*no_such_net/),
    ]);
  });

  it('stops a design that never finishes', async () => {
    const rtl = editedRtl('cores/ckm/ckm.sv', 'assign done_o = done_q;', "assign done_o = 1'b0;");
    const { status, stderr } = await curvescope('run ckm --width 4 --rtl', rtl);
    expect([status, stderr]).toEqual([1, expect.stringContaining('cycle limit')]);
  });
});

const customisable = (await loadAllCores()).filter(
  (core) => !core.isBare && core.parameters.some((spec) => spec.allowsCustom),
);

// An even degree, and a polynomial whose reduction needs many folds.
describe.each(['8,4,3,1,0', '15,14,0'])('the custom field %s', (poly) => {
  it.each(customisable)('gives the right k·P on $id', async ({ id }) => {
    const { json } = await curvescope(
      `run ${id} --poly ${poly} --curve-a 25 --curve-b 3b --op kp --json`,
    );
    expect(json()).toMatchObject({ matchesReference: true, parameters: { curve: 'custom', poly } });
  });

  it.each(['mul', 'sqr', 'inv'])('gives the right result in the bare unit for %s', async (does) => {
    const { json } = await curvescope(`run units --poly ${poly} --does ${does} --json`);
    expect(json()).toMatchObject({ matchesReference: true, op: does });
  });
});

it.each([
  ['run nothing', /Unknown core "nothing"/],
  ['run ffcp --colour red', /unknown option '--colour'/],
  ['run ffcp --curve B-164', /Unknown curve "B-164"/],
  ['run ffcp --segments 9', /segments must be a whole number from 2 to 8/],
  ['run ffcp --curve toy5 --segments 6', /segments/],
  ['run ffcp --curve toy5 --a 20', /a has 6 bits, which is wider than the 5-bit field/],
  ['run ffcp --op divide', /no operation "divide"/],
  ['run ffcp --k 5', /no input --k/],
  ['run ladder --x 1 --y 2', /not on the curve B-163/],
  ['run ladder --x 1', /needs y/],
  ['run ladder --k 0b101', /binary or hex\?/],
  ['run ladder --k 1 --k 2', /one scalar/],
  ['run ladder --k 1 --k-dec 2', /not both/],
  ['run ladder --curve P-256', /no hardware for the curve P-256/],
  ['run ladder --poly 113,8,0', /reducible/],
  ['run ladder --curve B-163 --poly 113,9,0', /not both/],
  ['run ladder --curve-b 5', /need --poly/],
  ['run ladder --key missing.pem', /no file missing.pem/],
  ['run ckm --rtl missing', /not a folder/],
  ['cost ckm --width 572', /from 1 to 571/],
  ['build --out site --shard 3/2', /--shard must be/],
  ['serve --port http', /--port must be/],
])('"%s" is bad input, and says why', async (words, cause) => {
  const { status, stdout, stderr } = await curvescope(words);
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

it('cost gives the estimate at once, and the synthesis on request', async () => {
  const figures = {
    lut4: expect.any(Number),
    lut6: expect.any(Number),
    delayNs: expect.any(Number),
  };
  const cost = { ...figures, memoryBits: 0, multiplier: { and: 243, xor: 1204 } };
  expect((await curvescope('cost ckm --json')).json()).toMatchObject({
    estimated: cost,
    synthesised: null,
  });
  expect((await curvescope('cost ckm --synth --json')).json()).toMatchObject({ synthesised: cost });
});

it("cost counts the FFCP's host for the operations that it works in", async () => {
  const blocksOf = async (flags) => {
    const { estimated } = (await curvescope(`cost ffcp --json ${flags}`)).json();
    return Object.fromEntries(estimated.blocks.map(({ id, lut6 }) => [id, lut6]));
  };
  expect(await blocksOf('--op mul')).not.toHaveProperty('host');
  expect((await blocksOf('--op kp')).host).toBeGreaterThan(0);
  const bare = await blocksOf('--op kp --variant ckm-only');
  expect(bare.host).toBeGreaterThan(bare.ckm);
});

it('writes the dump of a run that reaches its cycle limit, and does not blame the design', async () => {
  const vcd = temporaryFile('');
  const { status, stderr } = await curvescope(
    'run ladder --curve toy5 --cycle-limit 20 --vcd',
    vcd,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('Wrote cycles 0 to 20')]);
  expect(stderr).not.toMatch(/design|finish/);
  expect(readFileSync(vcd, 'utf8')).toContain('$enddefinitions');
});

it('lets only its owner read the dump of a run with a key', async () => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'sect163r2' });
  const key = temporaryFile(privateKey.export({ type: 'sec1', format: 'pem' }));
  const vcd = temporaryFile('');
  await curvescope('run ladder --vcd-to 3 --key', key, '--vcd', vcd);
  expect(statSync(vcd).mode & 0o777).toBe(0o600);
});

it('list names every core and curve', async () => {
  const { cores, curves } = (await curvescope('list --json')).json();
  expect(cores.map(({ id }) => id)).toEqual((await loadAllCores()).map(({ id }) => id));
  expect(curves.filter(({ name }) => name.startsWith('sect'))).toHaveLength(18);
});

it.each(['serve', 'list', 'run', 'cost', 'sweep', 'check', 'export', 'build'])(
  '%s has help with an example',
  async (command) => {
    const { status, stdout } = await curvescope(`${command} --help`);
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining(`Example:\n  curvescope ${command}`),
    ]);
  },
);

it('says so when a flag has no effect', async () => {
  const warnings = async (variant) =>
    (await curvescope(`cost ffcp --patterns 4 --variant ${variant}`)).stderr;
  expect(await warnings('ckm-only')).toBe('warning: --patterns has no effect on this design.\n');
  expect(await warnings('basic')).toBe('');
});
