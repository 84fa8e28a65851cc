import { describe, expect, test } from 'vitest';
import { InputError } from '#base';
import { simulate } from '#design';
import { findCurve, SeededRandom } from '#math';
import { Model, Recorder, stateNamesOf } from '#sim';
import { configureCore, eachOf, FULL, modelBytes, opensslMultiple, runCore } from '#testing';
import { RSD_CURVES } from './parameters';
import { readInstruction, readStep } from './instruments/probe';
import { MNEMONICS } from './plan/assembler';

const P256 = findCurve('P-256')!;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

async function multiple(settings: Parameters<typeof runCore>[1]) {
  const { report } = await runCore('rsd', settings);
  return report.results[0];
}

/** One model that runs one configuration after another, with no reset between. */
async function session() {
  const hardware = (await configureCore('rsd')).design.hardware();
  const pins = new Recorder(await Model.load(await modelBytes(hardware)), hardware.strobes);
  return async (settings: Parameters<typeof runCore>[1], override = {}) => {
    const { operation, inputs } = await configureCore('rsd', settings);
    const outcome = await operation.drive(pins, { ...inputs, ...override });
    expect(outcome.results).toEqual(operation.expected(inputs));
    return outcome.cycles;
  };
}

/** The point instructions on a finite Q: the units that each used, and the cycles before it. */
async function pointOperations(program: string, k: bigint) {
  const { run } = await runCore('rsd', { program, k });
  const found: { mnemonic: string; units: string; start: number; end: number }[] = [];
  const trace = run.trace(0, run.totalCycles);
  for (let cycle = 0; cycle <= run.totalCycles; cycle++) {
    const frame = trace.frame(cycle);
    const [instruction, step] = [readInstruction(frame), readStep(frame)];
    if (instruction?.starting && /^[WX]/.test(instruction.mnemonic)) {
      found.push({ mnemonic: instruction.mnemonic, units: '', start: cycle, end: cycle });
    }
    if (step?.starting) found.at(-1)!.units += step.unit[0];
    if (step) found.at(-1)!.end = cycle + 1;
  }
  return found.filter(({ units }) => units.includes('d'));
}

describe.each(RSD_CURVES)('k·P on $nistName equals OpenSSL’s', (curve) => {
  const n = curve.order!;
  const edges = { '0': 0n, '1': 1n, '2': 2n, 'n-2': n - 2n, 'n-1': n - 1n, n, 'n+2': n + 2n };

  test.each(Object.entries(edges))('for k = %s', async (_, k) => {
    expect(await multiple({ curve: curve.name, k })).toEqual({ point: opensslMultiple(curve, k) });
  });

  const otherBlock = { 192: 64, 224: 16, 256: 32 }[curve.field.bits]!;
  eachOf([16, 32, 64], [otherBlock])('for a random point, with block %i', async (block) => {
    const random = new SeededRandom(block);
    const [k, r] = [random.bits(FULL ? curve.field.bits : 40), random.below(n)];
    const settings = { curve: curve.name, block, k, ...opensslMultiple(curve, r)! };
    expect(await multiple(settings)).toEqual({ point: opensslMultiple(curve, k * r) });
  });
});

describe('cycles on P-256, against the published ones', () => {
  test.each([
    ['add', 3],
    ['sub', 3],
    ['mul', 212],
    ['div', 315],
  ])('%s takes at most %i, and what is predicted', async (op, published) => {
    const run = await session();
    const random = new SeededRandom(1);
    const counts: number[] = [];
    while (counts.length < 200) {
      counts.push(await run({ op, a: random.below(P256.order!), b: random.below(P256.order!) }));
    }
    expect(op === 'div' ? mean(counts) : Math.max(...counts)).toBeLessThanOrEqual(published);
    const { cycles } = (await configureCore('rsd', { op })).operation.predictCycles();
    expect(Math.abs(mean(counts) - cycles.mean)).toBeLessThan(0.2 + cycles.mean / 100);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(cycles.min);
    expect(Math.max(...counts)).toBeLessThanOrEqual(cycles.max);
  });

  test('the divider takes the steps of the corrected algorithm, and two cycles more', async () => {
    const run = await session();
    const counts = [];
    for (const b of [1n, 2n, 3n, P256.field.modulus - 1n]) counts.push(await run({ op: 'div', b }));
    expect(counts).toEqual([258, 242, 300, 267].map((steps) => steps + 2));
  });

  test('point operations have the published steps, in fewer cycles', async () => {
    for (const { mnemonic, units, start, end } of await pointOperations('double-and-add', 0xb5n)) {
      expect(units).toBe(mnemonic === 'WPA' ? 'aadmaaama' : 'maaaadmaaama');
      expect(end - start).toBeLessThanOrEqual(mnemonic === 'WPA' ? 790 : 1000);
    }
  });

  test.each(['published', 'balanced'])('the %s program takes under 250,000', async (program) => {
    const k = BigInt(`0x${'a5'.repeat(32)}`);
    const { report, configuration } = await runCore('rsd', { program, k });
    expect(report.results).toEqual([{ point: opensslMultiple(P256, k) }]);
    expect(report.matchesReference).toBe(true);
    expect(report.cycles).toBeLessThan(250_000);
    const predicted = configuration.operation.predictCycles().cycles.mean;
    expect(report.cycles / predicted).toBeCloseTo(program === 'balanced' ? 1.03 : 1, 1);
  });
});

describe('programs', () => {
  test('XPA and XPD use the units alike, but the gaps between them give the key away', async () => {
    const operations = await pointOperations('balanced', 0b10110001n);
    expect(new Set(operations.map(({ units }) => units))).toEqual(new Set(['maaaadmaaama']));
    const gaps = operations.slice(1).map(({ start }, index) => start - operations[index].end);
    const bits = gaps.join('').replace(/22?/g, '1').replaceAll('4', '0');
    expect(`1${bits}`).toBe('10110001');
  });

  test.each([
    ['WPA\nWPD\nWPD\nWPA\nFIN', 5],
    ['XPA\nXPA\nXPA\nFIN', 3],
    ['WPA\nWPD\nINI\nWPA\nFIN', 1],
    ['FIN', 0],
  ])('a person’s own %j gives %i·P and no verdict', async (program, times) => {
    const { report } = await runCore('rsd', { program });
    expect(report.results).toEqual([{ point: opensslMultiple(P256, BigInt(times)) }]);
    expect(report.matchesReference).toBeNull();
  });

  test('one that never ends stops at the cycle limit', async () => {
    const configuration = await configureCore('rsd', { program: 'INI\nWPD' });
    const bytes = await modelBytes(configuration.design.hardware());
    await expect(simulate(configuration, bytes, { cycleLimit: 2000 })).rejects.toThrow(
      /cycle limit/,
    );
  });
});

describe('the ports', () => {
  test('any operation can follow any other without a reset', async () => {
    const run = await session();
    const settings = [
      { k: 0n },
      { op: 'div' },
      { k: 11n },
      { op: 'mul' },
      { op: 'add' },
      { k: 11n },
    ];
    const counts = [];
    for (const each of settings) counts.push(await run(each));
    expect(counts[5]).toBe(counts[2]);
  });

  test('division by zero is bad input, and the hardware flags it too', async () => {
    await expect(configureCore('rsd', { op: 'div', b: 0n })).rejects.toThrow(/division by zero/);
    const run = await session();
    await expect(run({ op: 'div' }, { b: 0n })).rejects.toThrow(InputError);
    await run({ op: 'div' });
  });
});

test("the assembler's opcodes, which programs may give in hex, are those of the RTL", async () => {
  const { run } = await runCore('rsd', { op: 'add' });
  const opcodes = Object.values(stateNamesOf(run.manifest, 'u_controller.opcode'));
  expect(opcodes.map((name) => name.toUpperCase())).toEqual(MNEMONICS);
});
