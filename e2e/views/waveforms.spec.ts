import { NS_PER_CYCLE } from '#sim';
import { readVcd } from '#testing';
import { expect, expectAccessible, PHONE, test as base } from '../fixtures';
import { WaveformsPage } from '../fixtures/waveforms-page';

const test = base.extend<{ waves: WaveformsPage }>({
  waves: ({ explorer }, use) => use(new WaveformsPage(explorer)),
});

/** The base point of B-163, from SEC 2. */
const GX = 0x3f0eba16286a2d57ea0991168d4994637e8343e36n;
const [INDEX, PHASE] = ['u_key.index_q', 'u_sequencer.phase_q'];
const LADDER = `ladder?embed=waveforms&signals=Mine:${INDEX}~decimal,${PHASE},x_q,done_o`;

test('draws the values of the model, and zooms and pans', async ({ explorer, waves, page }) => {
  const drawn = await waves.recordDrawnText();
  await explorer.open(`${LADDER}&cycle=100&zoom=80-120`);
  const index = Number(await waves.value(INDEX).textContent());
  expect(await drawn()).toEqual(
    expect.arrayContaining([index + 1, index, index - 1].map(String).concat(GX.toString(16))),
  );

  const { x, y } = await waves.pointAt(0.25);
  await page.mouse.click(x + 3, y);
  await expect(explorer.cycle).toHaveText('90');
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -240);
  await expect.poll(() => waves.zoom().map(Math.round)).toEqual([85, 105]);
  await page.mouse.down();
  await page.mouse.move((await waves.pointAt(0.75)).x, y, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => waves.zoom().map(Math.round)).toEqual([75, 95]);
  await explorer.press('Shift+ArrowRight');
  expect(waves.zoom().map(Math.round)).toEqual([80, 100]);
  await expect(explorer.cycle).toHaveText('90');

  await explorer.press('End');
  const end = Number(await explorer.cycle.textContent()) + 1;
  expect(waves.zoom().map(Math.round)).toEqual([end - 20, end]);
  await explorer.press('0');
  expect(waves.zoom()).toEqual([0, end]);
  await explorer.press('+');
  expect(waves.zoom()[1] - waves.zoom()[0]).toBeCloseTo(end / 2);
});

test('jumps, measures and keeps it all in the link', async ({ explorer, waves, page }) => {
  const strip = page.getByRole('slider', { name: 'Position in the run' });
  await explorer.open(`${LADDER}&cycle=0`);
  await explorer.press('}');
  await expect(strip).toHaveAttribute('aria-valuetext', /Key bit 162$/);
  await explorer.press('v');
  await page.keyboard.type('100');
  await explorer.press('Enter');
  await explorer.press('Escape');
  await expect(waves.value(INDEX)).toHaveText('100');
  const found = Number(await explorer.cycle.textContent());

  for (const key of 'm.M') await explorer.press(key);
  await expect(waves.value(INDEX)).toHaveText('99');
  await expect(page.getByTestId('marker-distance')).toHaveText('7 cycles apart');
  await explorer.press('>');
  await expect(explorer.cycle).toHaveText(String(found + 8));
  await explorer.press('N');
  await expect(explorer.cycle).toHaveText(String(found));
  await explorer.press('n');
  await expect(waves.message).toContainText('There is no later');

  await explorer.press('z');
  await page.reload();
  await explorer.idle();
  expect(waves.zoom()).toEqual([found, found + 8]);
  await expect(explorer.cycle).toHaveText(String(found));
  await expect(page.getByTestId('marker-distance')).toHaveText('7 cycles apart');

  await waves.select(PHASE);
  await explorer.press('.');
  await expect(waves.value(PHASE)).toHaveText('Conversion');
  await explorer.press(']');
  await explorer.press('[');
  await expect(strip).toHaveAttribute('aria-valuetext', /Conversion/);
  await explorer.press('v');
  await explorer.control('Value to look for').fill('Nowhere');
  await explorer.press('Enter');
  await expect(waves.message).toContainText('There is no state "Nowhere"');
});

test('adds, orders, groups, splits and copies signals', async ({
  explorer,
  waves,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await explorer.open(`${LADDER}&cycle=100`);
  await explorer.press('/');
  await page.keyboard.type('seq pc_');
  await page.getByRole('checkbox', { name: 'u_sequencer.pc_q' }).check();
  await expectAccessible(page);
  await explorer.press('Escape');
  expect(await waves.names()).toEqual([INDEX, PHASE, 'x_q', 'done_o', 'u_sequencer.pc_q']);

  for (const key of ['k', 'Delete']) await explorer.press(key);
  await waves.value('x_q').dragTo(waves.value(INDEX), { targetPosition: { x: 2, y: 1 } });
  await waves.select('x_q');
  for (const key of 'Jcs') await explorer.press(key);
  expect((await waves.names()).slice(0, 4)).toEqual([INDEX, 'x_q', 'x_q[162:82]', 'x_q[81:0]']);
  await expect(waves.value('x_q')).toContainText('…');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(GX.toString(16));

  await explorer.press('i');
  await expect(waves.dialog.locator('[data-format=decimal]')).toHaveText(String(GX));
  await expect(waves.dialog.locator('[data-format=polynomial]')).toHaveText(
    /^x¹⁶¹ \+ .* \+ x² \+ x$/,
  );
  for (const [label, text] of [
    ['Range of bits', '7:0'],
    ['Group', '<b>Point</b>'],
  ]) {
    await explorer.control(label).fill(text);
    await explorer.press('Enter');
  }
  await expectAccessible(page);
  await explorer.press('Escape');
  await waves.select('x_q[7:0]');
  for (const key of 'fb') await explorer.press(key);
  await expect(waves.value('x_q[7:0]')).toHaveText('00110110');
  await expect(waves.value('x_q[1]')).toHaveText('1');
  await explorer.click('<b>Point</b>');
  await expect(waves.line('x_q')).toHaveCount(0);

  const names = await waves.names();
  await page.reload();
  await explorer.idle();
  expect(await waves.names()).toEqual(names);
  await expectAccessible(page);
});

test('gives the same values as a table and as a VCD file', async ({ explorer, waves, page }) => {
  await explorer.open(`${LADDER},u_alu.results_o&cycle=100&markers=100,105`);
  await explorer.click('Show as a table');
  const cells = waves.dialog.getByRole('row', { name: 'u_alu.results_o' }).getByRole('cell');
  const shown = await cells.evaluateAll((all) => all.map(({ title }) => title));
  expect(shown).toHaveLength(6);
  await expectAccessible(page);
  await explorer.press('Escape');

  await explorer.click('Save as VCD');
  await explorer.click('Between the markers');
  const download = page.waitForEvent('download');
  await explorer.click('Save');
  const { width, changes } = (await readVcd(await (await download).path())).get('u_alu.results_o')!;
  const valueIn = (cycle: number) => changes.findLast(([time]) => time <= cycle * NS_PER_CYCLE)![1];
  expect(width).toBeGreaterThan(256);
  expect(shown.map((_, index) => valueIn(100 + index))).toEqual(
    shown.map((hex) => BigInt(`0x${hex}`)),
  );
});

test('falls back on a link that makes no sense', async ({ explorer, waves }) => {
  await explorer.open(
    'ladder?embed=waveforms&zoom=9-2&markers=x,99999999&signals=;:;G:nope,x_q@900-800,done_o~odd',
  );
  expect(await waves.names()).toEqual(['done_o']);
  await expect(explorer.button('Clear the markers')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a pinch zooms, a finger pans and a tap seeks', async ({
    explorer,
    waves,
    page,
    context,
  }) => {
    await explorer.open(`${LADDER}&cycle=100&zoom=80-120`);
    const touch = await context.newCDPSession(page);
    async function gesture(...moments: number[][]) {
      for (const [index, shares] of moments.entries()) {
        const touchPoints = await Promise.all(shares.map((share) => waves.pointAt(share)));
        await touch.send('Input.dispatchTouchEvent', {
          type: index ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await explorer.idle();
    }
    await gesture([0.3, 0.7], [0.2, 0.8], [0.1, 0.9]);
    expect(waves.zoom().map(Math.round)).toEqual([90, 110]);
    await gesture([0.75], [0.5], [0.25]);
    expect(waves.zoom().map(Math.round)).toEqual([100, 120]);
    await gesture([0.525]);
    await expect(explorer.cycle).toHaveText('110');
  });
});
