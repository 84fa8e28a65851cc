// Planted faults, each of which must be traced to its cycle.
import { describe, expect, it } from 'vitest';
import { configure, ownInstruments, simulate } from '#design';
import { modelBytes, runCore, sources } from '#testing';
import { curvescope, editedRtl, folderWith, replaced } from '#testing/command-line';
import { SERIAL } from '#testing/own-modules';
import { readDesign } from '#tools';

const TOY = { curve: 'custom', poly: '11,2,0', 'curve-b': '2b3' };
const SETTINGS = {
  ladder: TOY,
  quad: TOY,
  ffcp: { ...TOY, op: 'kp' },
  fap: { curve: 'toy11' },
  rsd: { curve: 'P-192', block: 16, k: 'b' },
};
const pathOf = (core, name) =>
  [`cores/${core}/${name}`, `lib/${name}`].find((path) => path in sources);

async function runVariant(id, name, text, replacement) {
  const original = sources[pathOf(id, name)];
  const folder = await folderWith({
    'core.yaml': `extends: ${id}\nsources: [${name}]`,
    [name]: replaced(original, text, replacement),
  });
  const configuration = configure(await readDesign(folder, { sources }), SETTINGS[id], sources);
  const { run, report } = await simulate(
    configuration,
    await modelBytes(configuration.design.hardware()),
  );
  const line = original.slice(0, original.indexOf(text)).split('\n').length;
  return { configuration, run, report, line };
}

async function stepsOf(id, settings) {
  const { configuration, run } = await runCore(id, settings);
  return (await configuration.design.audit(run, configuration.inputs)).passes.flatMap(
    ({ steps }) => steps,
  );
}

it.each([
  ...Object.entries(SETTINGS),
  ['ladder', { ...TOY, schedule: 'paper' }],
  ['ladder', { ...TOY, multipliers: 3, stages: 1, cascade: 4 }],
  ['ladder', { ...TOY, segments: 3 }],
  ['quad', { ...TOY, 'curve-a': 5, inverter: 'square', cascade: 2 }],
  ['ffcp', { curve: 'toy11', op: 'kp', variant: 'extended' }],
  ['ffcp', { curve: 'toy11', op: 'kp', variant: 'ckm-only', segments: 2 }],
  ['fap', { curve: 'toy11', processors: 2, digit: 4, split: 'cyclic' }],
  ['fap', { curve: 'B-163' }],
])('a right run of %s %j has no wrong operation', async (id, settings) => {
  const steps = await stepsOf(id, settings);
  expect(steps.length).toBeGreaterThan(30);
  expect(steps.filter(({ expected, actual }) => expected !== actual)).toEqual([]);
});

describe('a unit that fails in one cycle only', () => {
  it.each([
    [
      'ladder',
      'multiplier',
      'ladder_alu.sv',
      '.product_o(product)\n    );',
      '.product_o(right)\n    );\n    logic [M-1:0] right;\n    assign product = right ^ GLITCH;',
    ],
    ['ladder', 'adder', 'ladder_alu.sv', 'sum = a ^ b', 'sum = a ^ b ^ GLITCH'],
    [
      'quad',
      'multiplier',
      'quad_alu.sv',
      '.product_o(product)\n  );',
      '.product_o(right)\n  );\n  logic [M-1:0] right;\n  assign product = right ^ GLITCH;',
    ],
    ['ffcp', 'squarer', 'ffcp_unit.sv', '? square :', '? square ^ GLITCH :'],
    ['rsd', 'adder', 'rsd_core.sv', 'quotient : sum;', 'quotient : sum ^ GLITCH;'],
  ])('is named with that cycle: %s, %s', async (id, unit, name, text, replacement) => {
    const own = (await stepsOf(id, SETTINGS[id])).filter(
      (step) => step.unit === unit && !step.isOperand,
    );
    const { cycle, source } = own[own.length >> 1];
    const width = id === 'rsd' ? '2*Bits' : 'M';
    const timed = replacement.replace('GLITCH', `((${width})'(now == ${10 * cycle}) << 3)`);
    const original = sources[pathOf(id, name)];
    const body = original.indexOf('\n);\n') + 4;
    const changed = replaced(
      `${original.slice(0, body)}  time now = 0;\n  always @(posedge clk_i) now <= $time;\n${original.slice(body)}`,
      text,
      timed,
    );
    const { report } = await runVariant(id, name, original, changed);
    expect(report.fault).toMatchObject({
      cycle,
      unit,
      source: id === 'rsd' ? { file: source.file } : source,
    });
    if (id !== 'rsd') expect(report.fault.bits).toEqual([3]);
  });
});

describe('a wrong line of a listing', () => {
  it.each([
    ['ladder', 'ladder.ucode', 'U^2 + b * V^2', 'U^2 + b * V', 'step'],
    ['ladder', 'ladder.ucode', 'p = Xa * Zd', 'p = Xd * Za', 'step'],
    ['ladder', 'ladder.ucode', 'Xd = x;', 'Xd = y;', 'setup'],
    ['ladder', 'convert.ucode', '(x^2 + y)', '(x + y)', 'conversion'],
    ['quad', 'quad.ucode', 'RB3 = RB4 * RB3 ', 'RB3 = RB3 * RB3 ', 'step'],
    ['quad', 'quad.ucode', 'RB1 = RB1 * RC1^2', 'RB1 = RB1 * RC1', 'conversion'],
    ['ffcp', 'kp.ucode', 'X2 = Z2 * x', 'X2 = Z2 * y', 'step'],
    ['fap', 'koblitz.ucode', 'E = A * C + Z', 'E = A * C + X', 'step'],
  ])(
    'is named with the cycle of its result: %s %s %s',
    async (id, name, text, replacement, phase) => {
      const { configuration, run, report, line } = await runVariant(id, name, text, replacement);
      const { cycle, source, actual, expected } = report.fault;
      expect(source).toEqual({ file: pathOf(id, name), line });
      const during = run.phases.filter(
        ({ id: each }) => each === phase || (phase === 'conversion' && each === 'inversion'),
      );
      expect(during.slice(0, 3).some(({ start, end }) => start <= cycle && cycle < end)).toBe(true);
      expect(ownInstruments(configuration).program.lines(run.frame(cycle))).toContainEqual(source);
      expect(actual).not.toBe(expected);
      // The FAP holds its values in normal basis.
      const values = run.signals.map((signal) => run.frame(cycle).value(signal.name));
      if (id !== 'fap') expect(values).toContain(BigInt(`0x${actual}`));
    },
  );

  it('is told from a right change beside it', async () => {
    const [text, changed] = [
      'Za = (p + q)^2\n  Xa = x * Za + p * q',
      'Za = p^2 + q^2\n  Xa = x * Za + p * p',
    ];
    const { report, line } = await runVariant('ladder', 'ladder.ucode', text, changed);
    expect(report.fault.source.line).toBe(line + 1);
  });

  it('is found in a copy of the RTL too, and printed', async () => {
    const rtl = editedRtl('cores/ladder/ladder.ucode', 'Zd = U * V', 'Zd = U * U');
    const { status, stderr } = await curvescope('run ladder --curve toy11 --rtl', rtl);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(
        /In cycle \d+: [^]*ladder\.ucode:26[^]*Zd = U·U[^]*multiplier[^]*operand[^]*expected[^]*actual/,
      ),
    ]);
  });
});

describe('a wrong module', () => {
  const YAML =
    'sources: [serial.v]\ndoes: mul\ncurve: toy11\nports: {clock: clk, reset: reset, start: go, done: done, a: x, b: y, result: z}';
  const broken = (...changes) =>
    folderWith({
      'core.yaml': YAML,
      'serial.v': changes.reduce((text, change) => replaced(text, ...change), SERIAL),
    });
  const mirror = (name) => `{${Array.from({ length: 11 }, (_, bit) => `${name}[${bit}]`).join()}}`;

  it.each([
    [/not reduced/, 12, ["11'h005", "11'h000"]],
    [/another polynomial, x\^11 \+ x\^9 \+ 1/, 12, ["11'h005", "11'h201"]],
    [
      /bits of the operands are taken in reverse/,
      12,
      ['factor <= x; digits <= y', `factor <= ${mirror('x')}; digits <= ${mirror('y')}`],
    ],
    [/read a cycle early.*done comes too soon/, 11, ['left == 1;', 'left <= 2;']],
    [/read a cycle late/, 13, ['left <= 11', 'left <= 12']],
    [/^Only bit 0 differs/, 12, ['z <= (z << 1)', "z <= (z << 1) ^ {10'h0, left == 1}"]],
  ])('has its cause recognised: %s', async (cause, cycle, change) => {
    const run = await curvescope('run', await broken(change), '--json');
    expect([run.status, run.json().fault]).toMatchObject([
      1,
      { cycle, cause: expect.stringMatching(cause) },
    ]);
  });

  it.each([
    [/never raises done.*cycle limit of 1,100/, ['done <= left == 1', 'done <= 0']],
    [
      /left is used without a reset/,
      ['if (reset) begin left <= 0;', 'if (reset) begin'],
      ['else if (go)', 'else if (go && left == 0)'],
    ],
    [
      /another result as the second operation.*oneshot/,
      [' z <= 0; left <= 11', ' left <= 11'],
      ['left <= 0;', 'left <= 0; z <= 0;'],
    ],
  ])('gives no result, and says why: %s', async (message, ...changes) => {
    const design = await broken(...changes);
    const [run, check] = [
      await curvescope('run', design),
      await curvescope('check', design, '--random', '5'),
    ];
    for (const { status, stderr } of [run, check])
      expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  it('that fails on few inputs is caught at random, with a shrunk command that repeats it', async () => {
    const design = await broken([
      'factor <= x;',
      "factor <= x ^ {10'h0, x[7] && x[4] && !x[10] && y[6]};",
    ]);
    const check = await curvescope('check', design, '--random', '200', '--seed', '5', '--json');
    const { repeat, failed, passed } = check.json();
    expect([check.status, failed > 0, passed > 150]).toEqual([1, true, true]);
    expect(repeat).toMatch(/--op mul --a 90 --b 40$/);
    const again = await curvescope(repeat.slice(repeat.lastIndexOf(' run ') + 1));
    expect([again.status, again.stdout]).toEqual([1, expect.stringContaining('DIFFERS')]);
  });
});

it('a long check shares its cases among processes, and counts each once', async () => {
  const { status, json } = await curvescope('check ladder --random 150 --json');
  expect([status, json()]).toEqual([0, { passed: 161, failed: 0, skipped: 0 }]);
});
