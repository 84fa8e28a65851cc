import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { isFixedRow, Tracer, Welch } from '#leakage';
import { findCurve, isOnCurve, toExponents } from '#math';
import { configureCore, modelBytes, readTraceFile, readVcd } from '#testing';
import { curvescope, folderWith, temporaryFolder } from '#testing/command-line';

async function traces(line: string) {
  const path = join(temporaryFolder(), 'traces.npz');
  const { status, stderr } = await curvescope(`traces ${line} --out`, path);
  expect(status, stderr).toBe(0);
  return { path, ...(await readTraceFile(path)) };
}

it('writes the arrays of the manual, and SciPy finds our t in them', async () => {
  const file = await traces('ladder --count 200 --against-fixed --k 1f --noise 2.5 --seed 7');
  expect(file.shapes).toEqual({
    traces: ['float32', 200, 1352],
    k: ['uint8', 200, 21],
    x: ['uint8', 200, 21],
    y: ['uint8', 200, 21],
    phase: ['<U10', 1352],
  });
  expect([...new Set(file.phase)]).toEqual(['load', 'setup', 'step', 'conversion', 'inversion']);
  expect(file.inputs.k[198]).toBe('1f'.padStart(42, '0'));
  expect(new Set(file.inputs.k).size).toBe(101);
  expect(new Set(file.inputs.x).size).toBe(1);

  const configuration = await configureCore('ladder', { k: '1f' });
  const set = { vary: 'k', againstFixed: true, noise: 2.5, seed: 7 };
  const model = await modelBytes(configuration.design.hardware());
  const [tracer, welch] = [await Tracer.load(configuration, model, set), new Welch()];
  for (let row = 0; row < 200; row++)
    welch.add((await tracer.record(row)).samples, isFixedRow(set, row));
  welch.t().forEach((t, cycle) => expect(t).toBeCloseTo(file.t[cycle], 6));
});

it('gives the same file however the work is shared out', async () => {
  const line = 'ladder --count 2500 --vary point --noise 1';
  const [first, second] = [await traces(line), await traces(line)];
  expect(readFileSync(first.path).equals(readFileSync(second.path))).toBe(true);
  const [x, y] = ['x', 'y'].map((name) => BigInt(`0x${first.inputs[name].at(-1)}`));
  expect(isOnCurve(findCurve('B-163'), { x, y })).toBe(true);
  expect(new Set(first.inputs.x).size).toBe(2500);
});

it('fills the short runs of a core whose time varies with zeros', async () => {
  const { rows, phase } = await traces(
    'quad --curve toy11 --cascade 2 --count 20 --against-fixed --k 3',
  );
  expect(rows[0]).toHaveLength(phase.length);
  expect(rows[0].slice(-10)).toEqual(Array(10).fill(0));
});

it('counts a module of one’s own as its waveforms show it, memory and blocking assignments too', async () => {
  const folder = await folderWith({
    'sum.v': `module sum(input clk, input [10:0] a, input [10:0] b, output reg [10:0] c);
      reg [10:0] history [0:3];
      reg [1:0] place = 0;
      reg [10:0] scratch;
      always @(posedge clk) begin
        scratch = a ^ b;
        place = place + 1;
        history[place] <= scratch ^ {9'b0, place};
        c <= scratch;
      end
    endmodule`,
    'core.yaml':
      'name: Sum\nsources: [sum.v]\ntop: sum\ndoes: add\ncurve: toy11\nlatency: 6\nports: { clock: clk, a: a, b: b, result: c }',
  });
  const { rows, inputs } = await traces(`${folder} --count 2 --vary none --a 7f --b 301`);
  expect(inputs).toEqual({ a: ['007f', '007f'], b: ['0301', '0301'] });
  const vcd = join(folder, 'sum.vcd');
  await curvescope(`run ${folder} --a 7f --b 301 --vcd`, vcd);
  const expected = rows[0].map(() => 0);
  for (const [name, { changes }] of await readVcd(vcd)) {
    if (!/^(history|place$|c$)/.test(name)) continue;
    changes.slice(1).forEach(([time, value], before) => {
      expected[time / 10 - 1] += toExponents(value ^ changes[before][1]).length;
    });
  }
  expect(rows[0]).toEqual(expected);
  expect(Math.min(...expected)).toBeGreaterThan(0);
});

it.each([
  ['--count 0', /--count/],
  ['--count 5 --vary z', /--vary must be one of k, point, none/],
  ['--count 5 --k 1f', /--k would go unused/],
  ['--count 5 --noise 2,5', /--noise must be a number/],
  ['--count 5 --block nothing', /Choose from .*control/],
  ['--count 9000000', /A file may have 4 GB/],
])('refuses %s, and leaves no file', async (flags, message) => {
  const path = join(temporaryFolder(), 'traces.npz');
  const { status, stderr } = await curvescope(`traces ladder ${flags} --out`, path);
  expect([status, existsSync(path)]).toEqual([2, false]);
  expect(stderr).toMatch(message);
});

it('overwrites nothing', async () => {
  const path = join(temporaryFolder(), 'traces.npz');
  writeFileSync(path, 'mine');
  expect((await curvescope('traces ladder --count 2 --out', path)).status).toBe(2);
  expect(readFileSync(path, 'utf8')).toBe('mine');
});
