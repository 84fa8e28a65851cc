// From a bare file to a verdict, a cost and an export, for each way in which a module can be driven.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { curvescope, folderWith, replaced } from '#testing/command-line';
import * as modules from '#testing/own-modules';
import { runTool } from '#tools';

async function added(files, flags, listed = Object.keys(files)) {
  const folder = await folderWith(files);
  const design = join(folder, 'mine');
  const outcome = await curvescope(
    `add ${flags} --out`.replace('  ', ' '),
    design,
    ...listed.map((path) => join(folder, path)),
  );
  return {
    ...outcome,
    folder,
    design,
    yaml: () => readFileSync(join(design, 'core.yaml'), 'utf8'),
  };
}

const MUL = '--does mul --curve toy11';

it.each([
  ['combinational', { 'comb.v': modules.COMBINATIONAL }, MUL, 1, /result: do/],
  ['start and done', { 'serial.v': modules.SERIAL }, MUL, 12, /reset: reset\n/],
  [
    'valid and ready',
    { 'stream.sv': modules.VALID_READY },
    MUL,
    2,
    /reset: '!rst'[^]*accept: out_ready/,
  ],
  ['valid at once', { 'pass.v': modules.PASS_THROUGH }, MUL, 1, /done: valid_o/],
  ['started by its reset', { 'serial.v': modules.STARTED_BY_RESET }, MUL, 12, /start: reset/],
  ['a pipeline in several files', modules.PIPELINE, MUL, 3, /latency: 3/],
  [
    'a prime field',
    { 'invert.v': modules.PRIME_INVERTER },
    '--does inv --prime fb',
    null,
    /enable: enable[^]*done: '!busy'[^]*modulus: p/,
  ],
  [
    'k·P',
    { 'point.v': modules.POINT_MULTIPLIER },
    '--does kp --curve toy11',
    23,
    /curve_a: curve_a[^]*infinity: inf/,
  ],
])('a module is added, checked and exported: %s', async (_, files, flags, cycles, lines) => {
  const listed = Object.keys(files).filter((path) => /\.s?v$/.test(path));
  const { status, stderr, design, folder, yaml } = await added(files, flags, listed);
  expect(status, stderr).toBe(0);
  expect(yaml()).toMatch(lines);
  for (const [path, text] of Object.entries(files))
    expect(readFileSync(join(folder, path), 'utf8')).toBe(text);

  const run = await curvescope('run', design, '--json');
  expect(run.status, run.stderr).toBe(0);
  expect(run.json()).toMatchObject({
    core: 'mine',
    matchesReference: true,
    ...(cycles && { cycles }),
  });
  const check = await curvescope('check', design, '--random', '40', '--json');
  expect(check.json(), check.stderr).toMatchObject({ failed: 0, skipped: 0 });
  expect(check.json().passed).toBeGreaterThan(40);

  const cwd = join(folder, 'export');
  expect((await curvescope('export', design, '--out', cwd)).status).toBe(0);
  expect(await runTool('make', ['icarus'], { cwd }).catch((error) => error.output)).toMatch(
    /^PASS: \d+ values/m,
  );
});

it('makes flags of the parameters, and a latency can follow one', async () => {
  const { design, yaml } = await added(modules.PIPELINE, MUL, [
    'rtl/pipe.sv',
    'rtl/parts.sv',
    'rtl/types.sv',
  ]);
  writeFileSync(join(design, 'core.yaml'), replaced(yaml(), 'latency: 3', 'latency: STAGES'));
  const { stdout, status } = await curvescope('sweep', design, '--STAGES', '1,2');
  const [header, ...rows] = stdout
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const column = (name) => rows.map((row) => row[header.indexOf(name)]);
  expect([status, column('origin'), column('cycles'), column('flipFlops')]).toEqual([
    0,
    ['synthesised', 'synthesised'],
    ['1', '2'],
    ['11', '22'],
  ]);
  const cost = (await curvescope('cost', design, '--STAGES', '1', '--json')).json();
  expect(cost).toMatchObject({ estimated: null, synthesised: { flipFlops: 11 } });
});

it('leaves a parameter that follows another to the RTL', async () => {
  const { yaml } = await added(
    {
      'comb.v': replaced(
        modules.COMBINATIONAL,
        '  output',
        '  parameter D = 4, STEPS = 12 / D;\n  output',
      ),
    },
    MUL,
  );
  expect(yaml()).toContain('D: [4]');
  expect(yaml()).not.toContain('STEPS');
});

it('counts a cycle for logic behind the last register', async () => {
  const late = modules.COMBINATIONAL.replace('(bit,', '(clk, bit,').replace(
    'assign do = times(bit, byte);',
    'input clk; reg [10:0] u, v; always @(posedge clk) begin u <= bit; v <= byte; end assign do = times(u, v);',
  );
  const { design, yaml } = await added({ 'late.v': late }, MUL);
  expect(yaml()).toContain('latency: 1');
  expect((await curvescope('run', design, '--json')).json()).toMatchObject({
    cycles: 2,
    matchesReference: true,
  });
});

it('sizes a generic module for the field, and keeps its parameters apart from the flags', async () => {
  const generic = `module generic #(parameter M = 8, POLY = 8'h1b, k = 1) (input [M-1:0] a, b, output reg [M-1:0] c);
    always @* begin
      c = 0;
      for (integer i = M - 1; i >= 0; i = i - k) c = (c << 1) ^ (c[M-1] ? POLY : 0) ^ (b[i] ? a : 0);
    end
  endmodule`;
  const { design } = await added({ 'generic.sv': generic }, '--does mul --curve B-233');
  const run = await curvescope('run', design, '--param-k', '1', '--json');
  expect(run.json()).toMatchObject({
    parameters: { M: 233, 'param-k': 1 },
    matchesReference: true,
  });
  const aes = await added({ 'generic.sv': generic }, '--does mul --poly 8,4,3,1,0');
  // FIPS 197, section 4.2.
  expect(
    (await curvescope('run', aes.design, '--a', '57', '--b', '83', '--json')).json().result,
  ).toEqual({ value: 'c1' });
});

it('runs a module that does no known operation, with inputs set by hand', async () => {
  const { design } = await added({ 'serial.v': modules.SERIAL }, '');
  const run = await curvescope('run', design, '--pins', '2: x=3 y=5 go=1; 3: go=0', '--json');
  expect(run.json()).toMatchObject({ matchesReference: null, result: null, totalCycles: 35 });
  expect(run.json().changes.at(-1)).toMatchObject({ cycle: 14, ports: { z: '00f', done: '1' } });
  expect((await curvescope('run', design, '--pins', '0: z=1')).stderr).toMatch(
    /no input "z". Choose from reset, go, x, y/,
  );
  expect((await curvescope('check', design, '--random', '1')).status).toBe(2);
});

describe('where it cannot tell', () => {
  it('names the port and the line to fill in', async () => {
    const { status, stderr, design, yaml } = await added(
      { 'serial.v': replaced(modules.SERIAL, 'input go,', 'input go, input [1:0] mode,') },
      MUL,
    );
    const line = yaml().split('\n').indexOf('  mode: FILL_IN') + 1;
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(`core.yaml:${line}: What is the input mode for`),
    ]);
    expect((await curvescope('run', design)).stderr).toContain(`core.yaml:${line}: Fill in "mode"`);
    writeFileSync(join(design, 'core.yaml'), replaced(yaml(), 'FILL_IN', '2'));
    expect((await curvescope('run', design)).status).toBe(0);
  });

  it.each([
    [{ 'mul.vhd': 'entity mul is end;' }, MUL, /VHDL.*ghdl --synth/],
    [
      { 'a.v': modules.SERIAL, 'b.sv': modules.VALID_READY },
      MUL,
      /could be (serial or stream|stream or serial).*--top/,
    ],
    [{ 'a.v': modules.SERIAL }, `${MUL} --top other`, /no module "other"/],
    [{ 'a.v': modules.SERIAL }, '--does mul', /needs a field/],
    [{ 'a.v': modules.SERIAL }, '--does mul --prime 3329', /read as hex/],
    [{ 'a.v': 'module m(inout w);\nendmodule' }, MUL, /a\.v:1: w is an inout/],
    [{ 'a.v': 'module m(input a);\n  wire w\nendmodule' }, MUL, /a\.v:3.*syntax error/],
  ])('refuses files or flags that make no design: %#', async (files, flags, message) => {
    const { status, stderr, yaml } = await added(files, flags);
    expect([status > 0, stderr]).toEqual([true, expect.stringMatching(message)]);
    expect(yaml).toThrow(/ENOENT/);
  });

  it('takes the module that a test bench tests, and overwrites nothing', async () => {
    const bench =
      'module bench; reg [10:0] a, b; wire [10:0] c; comb u(a, b, c); initial begin #5 a = 1; $finish; end endmodule';
    const { design, folder, yaml } = await added(
      { 'bench.v': bench, 'comb.v': modules.COMBINATIONAL },
      MUL,
    );
    expect(yaml()).toContain('top: comb');
    const again = await curvescope('add', join(folder, 'comb.v'), '--out', design);
    expect([again.status, again.stderr, yaml()]).toEqual([
      2,
      expect.stringContaining('there already'),
      expect.stringContaining('does: mul'),
    ]);
  });
});
