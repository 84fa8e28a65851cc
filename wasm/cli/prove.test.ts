import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadCore } from '#cores';
import { findCurve, SeededRandom } from '#math';
import { configureCore, eachOf, edited, FULL, runModule, sources } from '#testing';
import {
  curvescope,
  editedRtl,
  EXAMPLES,
  folderWith,
  replaced,
  temporaryFolder,
} from '#testing/command-line';
import { COMBINATIONAL, SERIAL, VALID_READY } from '#testing/own-modules';
import { proveDesign } from '#tools';

const METHODS = (await loadCore('ladder')).parameters
  .find(({ name }) => name === 'method')
  .choices.map(({ value }) => value);
const MATRIX = METHODS.flatMap((method) =>
  [1, 2, 3, 4, 5, 6, 7, 8].flatMap((segments) =>
    [1, 2, 3, 4, 5, 6].map((stages) => [
      'units',
      { method, segments, stages },
      ['field_multiplier'],
    ]),
  ),
);
const SAMPLE = [
  ['ladder', {}, ['field_multiplier', 'field_square']],
  [
    'ladder',
    { curve: 'toy11', segments: 3, cascade: 8 },
    ['field_multiplier', 'field_square', 'ladder_cascade'],
  ],
  ['ckm', { width: 37, method: 'general', stages: 3 }, ['polynomial_multiplier']],
  ['ffcp', {}, ['segment_multiplier', 'field_square']],
  ['ffcp', { curve: 'toy11', variant: 'ckm-only', width: 8 }, ['ffcp', 'field_square']],
  ['quad', { curve: 'toy11', cascade: 2 }, ['field_multiplier', 'field_square', 'square_cascade']],
  ['fap', { curve: 'toy11', digit: 4 }, ['massey_omura', 'normal_squarer', 'basis_converter']],
  ['units', { curve: 'toy11', does: 'inv', cascade: 3 }, ['field_multiplier', 'square_cascade']],
];
const LARGE = [
  ['units', { curve: 'B-571' }, ['field_multiplier']],
  ['ffcp', { variant: 'ckm-only' }, ['ffcp', 'field_square']],
  ['quad', {}, ['field_multiplier', 'field_square', 'square_cascade']],
  ['fap', {}, ['massey_omura', 'normal_squarer', 'basis_converter']],
];

async function proofOf(id, settings, rtl = sources) {
  const { core, parameters } = await configureCore(id, settings, rtl);
  return proveDesign(core, parameters, rtl);
}

eachOf([...SAMPLE, ...LARGE, ...MATRIX], SAMPLE)('proves %s %j', async (id, settings, modules) => {
  const { proved, units } = await proofOf(id, settings);
  expect(units.filter(({ verdict }) => verdict !== 'proved')).toEqual([]);
  expect([proved, ...new Set(units.map(({ module }) => module))]).toEqual([true, ...modules]);
});

async function designOf(text: string, flags = '--does mul --curve toy11') {
  const name = text === COMBINATIONAL ? 'unit.v' : 'unit.sv';
  const folder = await folderWith({ [name]: text });
  const out = join(folder, 'design');
  expect((await curvescope(`add ${flags} --out`, out, join(folder, name))).stderr).not.toMatch(
    /^error/m,
  );
  return out;
}

describe('a module of one’s own', () => {
  it.each(Object.entries({ COMBINATIONAL, SERIAL, VALID_READY }))(
    'is proved: %s',
    async (_, text) => {
      const { status, json } = await curvescope('prove', await designOf(text), '--json');
      expect([status, json()]).toMatchObject([
        0,
        { proved: true, method: expect.stringContaining('GF(2)') },
      ]);
    },
  );

  it('is proved at 163 bits, alone and inside the ladder', async () => {
    for (const design of ['my-mul', 'ladder-with-my-mul'])
      expect((await curvescope('prove', join(EXAMPLES, design))).stdout).toContain(
        'Proved, for all operands.',
      );
  });

  it.each([
    [
      'control that depends on the data',
      replaced(
        SERIAL,
        'done <= left == 1;',
        'done <= left == 1 && digits[9:0] == 0 || digits == 0;',
      ),
      /done may depend on the operands/,
    ],
    [
      'a register without a first value',
      replaced(SERIAL, 'z <= 0; ', ''),
      /register that no reset sets/,
    ],
    [
      'a right result by a way of a higher degree',
      replaced(COMBINATIONAL, 'do = times(bit, byte)', "do = bit == 0 ? 11'h0 : times(bit, byte)"),
      /more than two bits/,
    ],
  ])('cannot be decided with %s', async (_, text, reason) => {
    const folder = await folderWith({
      'unit.v': text,
      'core.yaml': `sources: [unit.v]\ndoes: mul\ncurve: toy11\nports: ${
        text.includes('clk')
          ? '{ clock: clk, reset: reset, start: go, done: done, a: x, b: y, result: z }'
          : '{ a: bit, b: byte, result: do }'
      }`,
    });
    const { status, json } = await curvescope('prove', folder, '--json');
    expect([status, json()]).toMatchObject([
      1,
      {
        proved: false,
        verdict: 'cannot decide',
        units: [{ reason: expect.stringMatching(reason) }],
      },
    ]);
  });
});

describe('a planted fault', () => {
  it('that shows for one pair of operands in 2^326 is found, and its command shows it', async () => {
    const random = new SeededRandom(7);
    const [a, b] = [0, 1].map(() =>
      random
        .below(1n << 163n)
        .toString(16)
        .padStart(41, '0'),
    );
    const rtl = editedRtl(
      'lib/field_multiplier.sv',
      '.value_i(unreduced)',
      `.value_i(unreduced ^ (2*M-1)'(a_i == 163'h${a} && b_i == 163'h${b}))`,
    );
    const out = join(temporaryFolder(), 'replay');
    const { status, json } = await curvescope(
      'prove ladder --stages 1 --json --rtl',
      rtl,
      '--out',
      out,
    );
    const {
      proved,
      units: [{ counterExample }],
      repeat,
    } = json();
    expect([status, proved, counterExample]).toMatchObject([1, false, { a, b }]);
    const { field } = findCurve('B-163');
    expect(BigInt(`0x${counterExample.expected}`)).toBe(
      field.mul(BigInt(`0x${a}`), BigInt(`0x${b}`)),
    );

    const [, pins, cycles] = /--pins '?([^' ]+)'? --cycles (\d+)/.exec(repeat);
    const replay = await curvescope('run', out, '--pins', pins, '--cycles', cycles);
    expect(replay.stdout, replay.stderr).toContain(counterExample.actual.replace(/^0+/, ''));
  });

  it('in a module of one’s own gives operands for which its run is wrong', async () => {
    const design = await folderWith({
      'unit.v': replaced(SERIAL, "11'h005", "11'h007"),
      'core.yaml':
        'sources: [unit.v]\ndoes: mul\ncurve: toy11\nports: { clock: clk, reset: reset, start: go, done: done, a: x, b: y, result: z }',
    });
    const { a, b, actual } = (await curvescope('prove', design, '--json')).json().units[0]
      .counterExample;
    const run = (await curvescope('run', design, ...`--a ${a} --b ${b} --json`.split(' '))).json();
    expect(run).toMatchObject({ matchesReference: false, result: { value: actual } });
  });

  // Each turns one XOR of a file into an OR, and is no fault if the two inputs are never both 1.
  const mutants = [
    'karatsuba',
    'leaf_multiplier',
    'field_reduce',
    'segment_accumulator',
    'segment_result',
  ].flatMap((name) => {
    const file = `lib/${name}.sv`;
    const lines = sources[file]
      .split('\n')
      .filter((line) => / \^ /.test(line.replace(/(\/\/|localparam).*/, '')));
    return [...new Set(lines)].slice(0, FULL ? undefined : 1).map((line) => [file, line]);
  });

  it.each(mutants)('in %s is proved only if every product is right: %s', async (file, line) => {
    const rtl = edited(file, line, line.replace(' ^ ', ' | '));
    const settings = { curve: 'toy5', segments: file.includes('segment') ? 2 : 1, threshold: 2 };
    const isRight = await allProductsAreRight(settings, rtl);
    const { verdict } = await proofOf('units', settings, rtl);
    expect(isRight ? ['proved', 'cannot decide'] : ['counter-example']).toContain(verdict);
  });
});

async function allProductsAreRight(settings, rtl) {
  const { design, operation, inputs } = await configureCore('units', settings, rtl);
  const pins = await runModule(design.hardware(), rtl);
  for (let pair = 0n; pair < 1024n; pair++) {
    const operands = { ...inputs, a: pair & 31n, b: pair >> 5n };
    const { results } = await operation.drive(pins, operands);
    if (results[0].value !== operation.expected(operands)[0].value) return false;
  }
  return true;
}

it('says that a prime-field core has nothing that it can prove', async () => {
  const { status, stdout } = await curvescope('prove rsd');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/cannot decide .*binary field/)]);
});
