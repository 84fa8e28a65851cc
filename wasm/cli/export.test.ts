import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadAllCores } from '#cores';
import { eachOf, FULL } from '#testing';
import { curvescope, temporaryFolder } from '#testing/command-line';
import { PACKAGE_ROOT, runTool } from '#tools';

const make = (cwd, target) => runTool('make', [target], { cwd });

async function exported(id, flags = []) {
  const out = temporaryFolder();
  expect((await curvescope(`export ${id} --out`, out, ...flags)).status).toBe(0);
  return out;
}

function alterFirstExpectation(folder) {
  const path = join(folder, 'vectors.txt');
  const lines = readFileSync(path, 'utf8').split('\n');
  const index = lines.findIndex((line) => line.startsWith('expect'));
  lines[index] = lines[index].replace(/\w$/, (digit) => (digit === '0' ? '1' : '0'));
  writeFileSync(path, lines.join('\n'));
}

describe.each(await loadAllCores())('the export of $id', (core) => {
  // The sample takes each core's smallest field, and Verilator's slow native build only once.
  const smallest = core.parameters.find(({ kind }) => kind === 'curve')?.curves[0];
  const flags = FULL || !smallest ? [] : ['--curve', smallest.name];
  const simulators = core.id === 'ladder' ? ['icarus', 'verilator'] : ['icarus'];

  eachOf(['icarus', 'verilator'], simulators)(
    'passes its test bench under %s, and fails on an altered vector',
    async (simulator) => {
      const folder = await exported(core.id, flags);
      const output = await make(folder, simulator);
      expect(output).toMatch(/^PASS: \d+ values/m);
      // Icarus goes on after a failed assertion.
      expect(output).not.toMatch(/^ERROR/m);
      alterFirstExpectation(folder);
      await expect(make(folder, simulator)).rejects.toMatchObject({
        output: expect.stringContaining('FAIL: at'),
      });
    },
  );
});

it('runs under Verilator in a test bench whose clock starts before the reset', async () => {
  const folder = await exported('ffcp', ['--curve', 'toy11', '--segments', '2']);
  const path = join(folder, 'testbench.sv');
  const late = readFileSync(path, 'utf8')
    .replace("rst_n = 1'b0;", "rst_n = 1'b1;")
    .replace('@(posedge clk);', "repeat (3) @(negedge clk);\n    rst_n = 1'b0;");
  expect(late).toContain('repeat (3)');
  writeFileSync(path, late);
  expect(await make(folder, 'verilator')).toMatch(/^PASS: \d+ values/m);
});

it('says which Icarus it needs', async () => {
  const folder = await exported('ckm');
  const old = join(folder, 'old-iverilog');
  writeFileSync(old, '#!/bin/sh\necho "Icarus Verilog version 11.0 (stable) ()"\n', {
    mode: 0o755,
  });
  await expect(
    runTool('make', ['icarus', `IVERILOG=${old}`], { cwd: folder }),
  ).rejects.toMatchObject({
    output: expect.stringMatching(/Icarus Verilog 1\d/),
  });
});

it('synthesises, and has a datasheet whose command reproduces it', async () => {
  const folder = await exported('ladder', ['--curve', 'toy5']);
  expect(await make(folder, 'synth')).toMatch(/\d+\s+LUT6/);
  const read = (from, name) => readFileSync(join(from, name), 'utf8');
  expect(read(folder, 'LICENSE')).toBe(read(PACKAGE_ROOT, 'LICENSE'));
  const [, flags] = /curvescope export ladder (.*) --out DIR/.exec(read(folder, 'DATASHEET.md'));
  const again = await exported('ladder', flags.split(' '));
  for (const name of ['vectors.txt', 'rtl/ladder_configured.sv'])
    expect(read(again, name)).toBe(read(folder, name));
});

it('leaves a folder that has files alone', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'Makefile'), 'mine');
  const { status, stderr } = await curvescope('export ckm --out', folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining('is not empty')]);
  expect(readFileSync(join(folder, 'Makefile'), 'utf8')).toBe('mine');
});

it('lets different exports sit in one project', async () => {
  const exports = [
    ['ladder', '--curve toy5'],
    ['ladder', '--curve toy11 --name wide'],
    ['quad', '--curve toy5'],
  ];
  const files = [];
  for (const [id, flags] of exports) {
    const rtl = join(await exported(id, flags.split(' ')), 'rtl');
    const paths = readdirSync(rtl, { recursive: true }).filter((path) => path.endsWith('.sv'));
    files.push(...paths.map((path) => join(rtl, path)));
  }
  const flags = ['--lint-only', '--quiet', '-Wno-MULTITOP'];
  expect(await runTool('verilator_bin', [...flags, ...files])).toBe('');
  expect(files.map((path) => basename(path))).toEqual(
    expect.arrayContaining([
      'ladder_axi.sv',
      'wide_axi.sv',
      'wide_karatsuba.sv',
      'quad_multiplier_pkg.sv',
    ]),
  );
});
