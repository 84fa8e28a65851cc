// Changed listings, their constants, a plugged multiplier, and the manual's examples of these.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findCurve, toHex } from '#math';
import { FULL, opensslMultiple, sources } from '#testing';
import { curvescope, EXAMPLES, folderWith, replaced, temporaryFolder } from '#testing/command-line';
import * as modules from '#testing/own-modules';
import { runTool } from '#tools';

async function ran(design, ...flags) {
  const run = await curvescope('run', design, '--json', ...flags);
  expect(run.status, run.stderr).toBe(0);
  return run.json();
}

async function expectExportToPass(design) {
  const cwd = temporaryFolder();
  expect((await curvescope('export', design, '--out', cwd)).status).toBe(0);
  expect(await runTool('make', ['icarus'], { cwd }).catch((error) => error.output)).toMatch(
    /^PASS: \d+ values/m,
  );
}

describe('the examples', () => {
  it('sweep the digit-serial multiplier over its listed digits', async () => {
    const digits = FULL ? [8, 1, 2, 4, 16, 32] : [8, 1];
    const flags = FULL ? [] : ['--DIGIT', digits.join()];
    const { stdout } = await curvescope('sweep', join(EXAMPLES, 'my-mul'), ...flags);
    const rows = stdout
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((line) => line.split(','));
    expect(rows.map(([, digit, origin, cycles]) => [digit, origin, +cycles])).toEqual(
      digits.map((digit) => [`${digit}`, 'synthesised', Math.ceil(163 / digit) + 1]),
    );
  });

  it('plug it into the ladder, which then agrees with OpenSSL', async () => {
    const k = 0x3a41434aa99c2ef40c8495b2ed9739cb2155a1e0dn;
    const { x, y } = opensslMultiple(findCurve('B-163'), k);
    const { result, cycles } = await ran(
      join(EXAMPLES, 'ladder-with-my-mul'),
      '--k',
      k.toString(16),
    );
    expect([result.x, result.y, cycles]).toEqual([toHex(x, 163), toHex(y, 163), 22_024]);
  });

  it('save a product a bit with the Koblitz listing', async () => {
    const [mine, ours] = [
      await ran(join(EXAMPLES, 'koblitz-ladder')),
      await ran('ladder', ...'--curve K-163 --segments 4 --stages 1'.split(' ')),
    ];
    expect(mine.result).toEqual(ours.result);
    expect([mine.cycles, ours.cycles]).toEqual([8830, 10_114]);
  });
});

describe('a listing with constants of its own', () => {
  const variant = (core, file, constants, ...changes) => {
    const text = changes.reduce(
      (all, change) => replaced(all, ...change),
      sources[`cores/${core}/${file}`],
    );
    return folderWith({
      'core.yaml': `extends: ${core}\nsources: [${file}]\n${core === 'fap' ? 'curve: B-163' : 'poly: 11,2,0\ncurve-b: 2b3'}`,
      [file]: `constants:\n${constants}\n${text}`,
    });
  };

  it('gets registers for them in the ladder, and an export that loads them', async () => {
    const design = await variant('ladder', 'ladder.ucode', 'c = sqrt(b)\none = 0x1', [
      'U^2 + b * V^2',
      '(U + c * V)^2 * one',
    ]);
    expect(await ran(design)).toMatchObject({ matchesReference: true });
    await expectExportToPass(design);
  });

  it.each([
    ['ladder', 'ladder.ucode', 'b = sqrt(b)', ['U^2 + b * V^2', '(U + b * V)^2']],
    ['quad', 'quad.ucode', 'RB4 = b + 1', ['RB3 = RB4 * RB3 ', 'RB3 = RB4 * RB3 + RB3 ']],
    ['ffcp', 'kp.ucode', 'b = sqrt(b)', ['  t = t^2\n  t = t * b', '  t = t * b\n  t = t^2']],
    ['fap', 'generic.ucode', 'b = sqrt(sqrt(b))', ['UU + b * WW', 'UU + (b * W)^4']],
  ])('can load another value in place of b in %s', async (...request) => {
    expect(await ran(await variant(...request))).toMatchObject({ matchesReference: true });
  });

  it.each([
    [
      'quad',
      'quad.ucode',
      'c = sqrt(b)',
      /quad\.ucode:2: This core loads one constant, so call it "RB4"/,
    ],
    ['ladder', 'ladder.ucode', 'c = sqrt(z)', /ladder\.ucode:2: "z" has no value/],
    ['ladder', 'ladder.ucode', 'c = 0xfff', /ladder\.ucode:2: 0xfff is wider/],
    ['ladder', 'ladder.ucode', 'x = b', /ladder\.ucode:2: "x" is no name for a constant/],
  ])('is refused in %s with its line', async (core, file, constants, message) => {
    const design = await variant(core, file, constants);
    const { stderr } = await curvescope('run', design);
    expect(stderr).toMatch(message);
    expect(stderr).toContain(`${design}/${file}`);
  });
});

describe('a multiplier of your own', () => {
  async function plugged(core, files) {
    const folder = await folderWith({
      ...files,
      'variant/core.yaml': `extends: ${core}\nmultiplier: ../mul`,
    });
    const listed = Object.keys(files)
      .filter((path) => /\.s?v$/.test(path))
      .map((path) => join(folder, path));
    await curvescope('add --does mul --curve toy11 --out', join(folder, 'mul'), ...listed);
    return join(folder, 'variant');
  }

  it.each([
    ['ladder', 'combinational', { 'comb.v': modules.COMBINATIONAL }],
    ['ladder', 'a pipeline', modules.PIPELINE],
    ['ladder', 'without operand registers', { 'stream.sv': modules.VALID_READY }],
    ['quad', 'without operand registers', { 'stream.sv': modules.VALID_READY }],
    [
      'quad',
      'called as ours is',
      { 'field_multiplier.v': replaced(modules.SERIAL, 'serial', 'field_multiplier') },
    ],
  ])('works in %s: %s', async (core, _, files) => {
    const design = await plugged(core, files);
    const check = await curvescope('check', design, '--random', '20', '--json');
    expect(check.status, check.stderr).toBe(0);
    expect(check.json()).toMatchObject({ failed: 0, skipped: 0 });
    await expectExportToPass(design);
  });

  it('is scheduled at the rate that it was measured to have, and counted in the area', async () => {
    const design = await plugged('ladder', modules.PIPELINE);
    const ours = await ran('ladder', '--curve', 'toy11', '--stages', '4');
    expect((await ran(design)).cycles).toBe(ours.cycles);
    const { estimated, synthesised } = (await curvescope('cost', design, '--json')).json();
    expect([estimated, synthesised.blocks[0]]).toMatchObject([
      null,
      { id: 'multiplier', flipFlops: 33 },
    ]);
  });

  it.each([
    [/timing depends on the data.*--a 0/, ['left <= 11;', 'left <= x == 0 ? 1 : 11;']],
    [/product is wrong for --a/, ["11'h005", "11'h003"]],
  ])('is refused if its %s', async (message, change) => {
    const { status, stderr } = await curvescope(
      'run',
      await plugged('ladder', { 'serial.v': replaced(modules.SERIAL, ...change) }),
    );
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/core\.yaml:2: serial cannot be the multiplier/),
    ]);
    expect(stderr).toMatch(message);
  });
});
