import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { curvescope, folderWith } from '#testing/command-line';
import { SERIAL } from '#testing/own-modules';

describe('cost --route', () => {
  it('gives the clock, the resources and the critical path', async () => {
    const { routed } = (await curvescope('cost ckm --route --json')).json();
    expect(routed).toMatchObject({ device: 'ecp5-85k', fits: true, dsp: 0, blockRams: 0 });
    expect(routed.available.luts).toBe(83_640);
    const { from, to, logicNs, wireNs } = routed.criticalPath;
    expect([from, to]).toEqual([expect.stringMatching(/^[ab]_q$/), 'product_q']);
    expect(logicNs + wireNs).toBeCloseTo(1000 / routed.fmaxMHz, 1);
    // The operands and the product, and the wrapper's registers besides.
    expect(routed.flipFlops).toBeGreaterThan(32 + 32 + 63);
    expect((await curvescope('cost ckm --route')).stdout).toContain(`${routed.fmaxMHz} MHz`);
  }, 600_000);

  it('routes a module of one’s own, on a part by its datasheet name', async () => {
    const folder = await folderWith({ 'serial.v': SERIAL });
    const out = join(folder, 'design');
    await curvescope('add --does mul --curve toy11 --out', out, join(folder, 'serial.v'));
    const { status, json } = await curvescope(
      'cost',
      out,
      ...'--route --device LFE5U-25F --json'.split(' '),
    );
    expect(status).toBe(0);
    const { routed, synthesised } = json();
    expect(routed).toMatchObject({ device: 'ecp5-25k', fits: true, available: { luts: 24_288 } });
    expect(routed.flipFlops).toBeGreaterThan(synthesised.flipFlops);
    expect(1000 / routed.fmaxMHz).toBeGreaterThan(synthesised.delayNs);
  }, 900_000);

  it('says what overflows, without running the tools', async () => {
    const line = 'cost ladder --curve B-571 --route --device ecp5-45k';
    const { routed } = (await curvescope(`${line} --json`)).json();
    expect(routed).toMatchObject({
      fits: false,
      fmaxMHz: null,
      overflows: ['luts'],
      countedBy: 'estimate',
    });
    const { stdout, stderr } = await curvescope(line);
    expect(stdout).toMatch(/needs about [\d,]+ 4-input LUTs, and the ECP5-45 has 43,848/);
    expect(stderr).toBe('');
  });

  it.each([
    [
      '--route --device xc7a35t',
      'Unknown device "xc7a35t". Choose from ecp5-25k, ecp5-45k, ecp5-85k.',
    ],
    ['--device ecp5-45k', '--device needs --route.'],
  ])('refuses %s', async (flags, message) => {
    const { status, stderr } = await curvescope(`cost ckm ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe('sweep --route', () => {
  it('takes the time from the routed clock', async () => {
    const { stdout } = await curvescope('sweep ckm --width 4,8 --route');
    const { data } = Papa.parse(stdout, {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    });
    expect(data).toMatchObject(
      [4, 8].map((width) => ({ width, origin: 'routed', device: 'ecp5-85k', fits: true })),
    );
    for (const row of data) expect(row.timeUs).toBeCloseTo(row.totalCycles / row.fmaxMHz, 5);
  }, 600_000);

  it('refuses more designs than it could route in a day', async () => {
    const { status, stderr } = await curvescope('sweep ckm --width 1..51 --route');
    expect([status, stderr]).toEqual([2, expect.stringContaining('at most 50 designs')]);
  });
});
