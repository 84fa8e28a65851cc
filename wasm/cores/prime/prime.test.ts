import { createHash, createPublicKey, diffieHellman, generateKeyPairSync, sign } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { edgeInputs, runHardware, SHIPPED_FOLDER } from '#design';
import { writeByteString } from '#input';
import {
  addPoints,
  CURVE25519,
  decompress,
  findCurve,
  mask,
  multiplyPoint,
  negate,
  opensslName,
  PRIME_CURVES,
  PrimeField,
  SeededRandom,
  toHex,
} from '#math';
import { grid } from '#space';
import {
  configureCore,
  eachOf,
  edited,
  FULL,
  lineOf,
  modelBytes,
  opensslMultiple,
  runCore,
  sources,
} from '#testing';
import prime from './index';
import { PARAMETERS } from './parameters';
import { programOf, registerCount } from './plan/program';
import { shapeOf } from './plan/shape';

const P256 = findCurve('P-256');
const settingsOf = (id) => prime.presets.find((preset) => preset.id === id).settings;
const X25519 = settingsOf('x25519');

/** Gives the hardware any inputs, those that the page would refuse among them. */
async function benchFor(settings) {
  const configuration = await configureCore('prime', settings);
  const model = await modelBytes(configuration.design.hardware());
  return async (inputs) => {
    const changed = { ...configuration, inputs: { ...configuration.inputs, ...inputs } };
    const outcome = await runHardware(changed, model);
    return { ...outcome, ...outcome.results[0] };
  };
}

const bytesOf = (base64) => Buffer.from(base64, 'base64url').toString('hex');

eachOf(
  PRIME_CURVES,
  [P256, findCurve('secp256k1')],
  describe,
)('on $name', (curve) => {
  const { name, order, field } = curve;
  const random = new SeededRandom(field.bits);

  it('gives OpenSSL’s k·P for the edge scalars, always in the same cycles', async () => {
    const run = await benchFor({ curve: name });
    const factor = random.below(order);
    const point = opensslMultiple(curve, factor);
    const edges = [0n, 1n, 2n, order - 2n, order - 1n, order, order + 1n, mask(field.bits)];
    const cycles = new Set();
    for (const k of [...edges, random.below(order)]) {
      const outcome = await run({ k: [k], point });
      expect(outcome.point, k.toString(16)).toEqual(opensslMultiple(curve, k * factor));
      cycles.add(outcome.cycles);
    }
    expect(cycles.size).toBe(1);
  });

  it.each(['sha1', 'sha512'])(
    'accepts OpenSSL’s signature with %s, and no other',
    async (hashName) => {
      const keys = generateKeyPairSync('ec', { namedCurve: opensslName(curve) });
      const point = keys.publicKey.export({ format: 'der', type: 'spki' }).toString('hex');
      const pair = sign(hashName, 'boot', { key: keys.privateKey, dsaEncoding: 'ieee-p1363' });
      const digits = pair.length;
      const [r, s] = [0, digits].map((start) => pair.toString('hex').slice(start, start + digits));
      const verdict = async (message) => {
        const hash = createHash(hashName).update(message).digest('hex');
        const settings = { curve: name, op: 'verify', hash, r, s, point: point.slice(-2 * digits) };
        return (await runCore('prime', settings)).report.results;
      };
      expect(await verdict('boot')).toEqual([{ valid: true }]);
      expect(await verdict('root')).toEqual([{ valid: false }]);
    },
  );
});

describe('the exceptional cases on P-256', () => {
  const { order, field, base } = P256;

  it('include a point whose x is 0', async () => {
    const run = await benchFor({});
    const point = decompress(P256, 0n, 0n);
    for (const k of [1n, 6n, order - 1n])
      expect((await run({ k: [k], point })).point).toEqual(multiplyPoint(P256, k, point));
  });

  it('include sums that pass through infinity, and an r or s out of range', async () => {
    const { operation, inputs } = await configureCore('prime', { op: 'verify' });
    const run = await benchFor({ op: 'verify' });
    const verdicts = [];
    for (const each of edgeInputs(operation.inputs, inputs)) {
      const { valid } = await run(each);
      expect([{ valid }]).toEqual(operation.expected(each));
      verdicts.push(valid);
    }
    expect(new Set(verdicts).size).toBe(2);
  });

  it('include a sum whose x is r + n, and that alone', async () => {
    const run = await benchFor({ op: 'verify' });
    const scalars = new PrimeField(order);
    /** The key for which (r, s) = (r, 1) and the hash 5 give this sum. */
    async function verdictFor(sum, r) {
      const rest = addPoints(P256, sum, negate(P256, multiplyPoint(P256, 5n, base)));
      const point = multiplyPoint(P256, scalars.inv(r), rest);
      return (await run({ point, signature: { hash: 5n, r, s: 1n } })).valid;
    }
    const firstFrom = (x) => decompress(P256, x, 0n) ?? firstFrom(x + 1n);
    const [high, low] = [firstFrom(order + 1n), firstFrom(1n)];
    expect(await verdictFor(high, high.x - order)).toBe(true);
    expect(await verdictFor(high, high.x)).toBe(false);
    // Here r + n is that x only modulo p.
    expect(await verdictFor(low, low.x + field.modulus - order)).toBe(false);
  });

  it.each(['kp', 'verify'])(
    'stop %s at a point that is off the curve or out of range',
    async (op) => {
      const run = await benchFor({ op });
      const small = decompress(P256, 0n, 0n);
      for (const point of [
        { ...base, y: base.y ^ 1n },
        { ...small, x: field.modulus },
      ]) {
        const { cycles, results, run: recorded } = await run({ point });
        expect(results).toEqual([op === 'kp' ? { point: null } : { valid: false }]);
        expect(recorded.frame(recorded.totalCycles).number('refused_o')).toBe(1);
        expect(cycles).toBeLessThan(1000);
      }
    },
  );
});

describe('X25519', () => {
  async function x25519(k, u) {
    const { report } = await runCore('prime', { ...X25519, k, u });
    expect(report.matchesReference).toBe(true);
    return toHex(report.results[0].value, 256);
  }

  it.each([
    [
      'a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4',
      'e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c',
      'c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552',
    ],
    [
      '4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d',
      'e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493',
      '95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957',
    ],
  ])('gives RFC 7748’s result for %s', async (k, u, result) => {
    expect(await x25519(k, u)).toBe(result);
  });

  eachOf(
    [
      [1, '422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079'],
      [1000, '684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51'],
    ],
    [[1, '422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079']],
  )('gives RFC 7748’s result after %i iterations', async (count, result) => {
    let [k, u] = [writeByteString(9n), writeByteString(9n)];
    for (let round = 0; round < count; round++) [k, u] = [await x25519(k, u), k];
    expect(k).toBe(result);
  });

  it('gives OpenSSL’s secret, also for a u that is not reduced', async () => {
    const { privateKey } = generateKeyPairSync('x25519');
    const k = bytesOf(privateKey.export({ format: 'jwk' }).d);
    for (const u of [CURVE25519.field.modulus + 9n, mask(256), 2n].map(writeByteString)) {
      const key = { kty: 'OKP', crv: 'X25519', x: Buffer.from(u, 'hex').toString('base64url') };
      const publicKey = createPublicKey({ key, format: 'jwk' });
      expect(await x25519(k, u)).toBe(diffieHellman({ privateKey, publicKey }).toString('hex'));
    }
  });

  it('gives zeros for a point of a small order', async () => {
    for (const u of [0n, 1n])
      expect(await x25519(writeByteString(77n), writeByteString(u))).toBe('00'.repeat(32));
  });

  it('is the operation’s own curve where none is named, and takes only whole byte strings', async () => {
    expect((await configureCore('prime', { op: 'x25519' })).parameters.curve).toBe('curve25519');
    await expect(configureCore('prime', { op: 'x25519', u: '9' })).rejects.toThrow(
      /32 bytes.*has 1\./,
    );
  });
});

it.each([
  ['kp', { curve: 'P-192', segments: 2, multipliers: 2 }],
  ['x25519', X25519],
])(
  'touches the same addresses in the same cycles of %s, whatever the key',
  async (op, settings) => {
    const run = await benchFor({ ...settings, op });
    const WATCHED = ['write_i', 'write_address_i', 'a_address_i', 'b_address_i'];
    async function addressesFor(k) {
      const { run: recorded } = await run({ k: [k] });
      const { model } = recorded;
      const signals = WATCHED.map((name) => model.signal(`u_storage.u_ram.${name}`));
      const seen = [];
      const end = recorded.phases.findLast(({ id }) => id === 'conversion').end;
      recorded.replay(0, end, () => void seen.push(signals.map((each) => model.read(each)).join()));
      return seen;
    }
    const first = await addressesFor(0n);
    expect(new Set(first).size).toBeGreaterThan(100);
    for (const k of [mask(192), new SeededRandom(1).bits(192)])
      expect((await addressesFor(k)).join(' ') === first.join(' ')).toBe(true);
  },
);

it('meets its goals for cycles', async () => {
  const cyclesOf = async (settings) => (await runCore('prime', settings)).report.cycles;
  expect(await cyclesOf({})).toBeLessThanOrEqual(350_000);
  expect(await cyclesOf({ op: 'verify' })).toBeLessThanOrEqual(420_000);
  expect(await cyclesOf(X25519)).toBeLessThan(69_378);
});

it('has the registers that its estimate counts, and a clear overwrites those of mul and inv', () => {
  const varied = ['curve', 'segments', 'stages', 'multipliers'];
  const designs = [...grid({ parameters: PARAMETERS }, { method: 'karatsuba' }, varied)];
  for (const parameters of designs.filter((_, index) => FULL || index % 37 === 0)) {
    const { registers, routines } = programOf(shapeOf(parameters), sources);
    const written = (op) => routines[op].flatMap(({ registerOf }) => registerOf);
    expect(registers, JSON.stringify(parameters)).toBe(registerCount(shapeOf(parameters), sources));
    const wiped = [...written(routines.kp ? 'kp' : 'x25519'), ...written('mul')];
    expect(wiped).toEqual(expect.arrayContaining(written('inv')));
  }
});

describe('a wrong run', () => {
  const small = { curve: 'P-192', segments: 2, multipliers: 2 };

  it('names the line of an edited listing', async () => {
    const file = 'cores/prime/kp.ucode';
    const original = { [`${SHIPPED_FOLDER}/${file}`]: sources[file] };
    const rtl = { ...edited(file, 'Za = (s - t)^2', 'Za = (s + t)^2'), ...original };
    const { fault } = (await runCore('prime', small, rtl)).report;
    expect(fault.source).toEqual({ file, line: lineOf(file, 'Za = (s - t)^2') });
    expect(fault.cause).toMatch(/the line is wrong/);
  });

  it('names the first operation that edited RTL gets wrong, from any state at power-up', async () => {
    const rtl = edited('cores/prime/prime_adder.sv', 'is_first ? !adds :', "is_first ? 1'b1 :");
    const { fault } = (await runCore('prime', { ...small, op: 'verify' }, rtl)).report;
    expect(fault.unit).toMatch(/^adder/);
    expect(BigInt(`0x${fault.actual}`) - BigInt(`0x${fault.expected}`)).toBe(1n);
  });
});
