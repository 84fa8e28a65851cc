import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERIAL } from '#testing/own-modules';
import { expect, expectAccessible } from './fixtures';
import { ChartObject } from './fixtures/chart';
import { editor, testServing } from './fixtures/own-server';
import { WaveformsPage } from './fixtures/waveforms-page';

const test = testServing('docs/examples', 'my-mul koblitz-ladder');
const BUILD = { timeout: 300_000 };

test('a module runs, and its sweep stands beside our bare multiplier', async ({
  explorer,
  page,
}) => {
  await explorer.open('my-mul?a=3&b=7');
  await explorer.expectCorrect();
  await expect(explorer.result).toHaveText(/^0*9$/);
  await explorer.set('DIGIT', 32);
  await expect(explorer.cycles).toContainText('7');
  await explorer.showPanel('Source');
  await expect(explorer.stage).toContainText('DIGIT bits of b in each cycle');

  const chart = ChartObject.named(page, 'Area against latency');
  await expect(chart.legend).toContainText('Digit-serial multiplier');
  const ownRows = async () => (await chart.savedRows()).filter(({ core }) => core === 'my-mul');
  await expect.poll(async () => (await ownRows()).length, BUILD).toBe(6);
  const rows = await chart.savedRows();
  expect(new Set(rows.map(({ core }) => core))).toEqual(new Set(['my-mul', 'units']));
  expect(new Set((await ownRows()).map(({ origin }) => origin))).toEqual(new Set(['synthesised']));
  await expectAccessible(page);
});

test('each save shows: a wrong product, no done, a bad core.yaml, and recovery', async ({
  explorer,
  page,
  folder,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400.*api\/designs/);
  const module = editor(join(folder, 'gf_mul.v'));
  await explorer.open('my-mul?cycle=1');

  module.replace("163'hc9", "163'hc1");
  await expect(page.getByTestId('fault')).toContainText('another polynomial', BUILD);
  await expect(explorer.cycle).toHaveText('22');
  await expectAccessible(page);

  module.replace('left == 1}', "1'b0}");
  await expect(explorer.alert).toContainText('never raises done', BUILD);
  await explorer.seek(5);
  await expect(new WaveformsPage(explorer).value('left')).toHaveText(/^(11|17)$/);

  module.restore();
  const file = editor(join(folder, 'my-mul/core.yaml'));
  const line = file.replace('result: c', 'result: d');
  await expect(explorer.alert).toContainText(`core.yaml:${line}`, BUILD);
  file.restore();
  await expect(explorer.verdict).toHaveText('Matches the reference', BUILD);
});

test('a wrong listing puts the cursor on its first wrong operation', async ({
  explorer,
  page,
  folder,
}) => {
  await explorer.open('koblitz-ladder?curve=toy11&segments=2');
  await explorer.expectCorrect();
  await expect(explorer.costs.getByRole('list', { name: 'Legend' })).toContainText(
    'Ladder for Koblitz curves',
  );

  const listing = editor(join(folder, 'koblitz-ladder/ladder.ucode'));
  const line = listing.replace('Zd = U * V', 'Zd = U * U');
  const fault = page.getByTestId('fault');
  await expect(fault).toContainText('on the multiplier', BUILD);
  await expect(fault).toContainText(`Wrong in cycle ${await explorer.cycle.textContent()}.`);
  await explorer.click(`ladder.ucode:${line}`);
  await expect(explorer.stage).toContainText('Zd = U * U');
});

test('dropped files become a design, with a verdict or with inputs set by hand', async ({
  explorer,
  page,
  folder,
}) => {
  await explorer.open('ckm');
  await explorer.drop({ 'serial.v': SERIAL });
  await explorer.set('It does', 'mul');
  await explorer.enter(page.getByRole('dialog').getByLabel('Field', { exact: true }), 'toy11');
  await expectAccessible(page);
  await explorer.click('Add');
  await expect(page.getByRole('dialog')).toContainText('starts the operation');
  await explorer.click('Open the design');
  await explorer.expectCorrect();
  expect(readFileSync(join(folder, 'designs/serial/serial.v'), 'utf8')).toBe(SERIAL);

  await explorer.drop({ 'serial.v': SERIAL });
  await explorer.set('It does', '');
  await explorer.click('Add');
  await explorer.click('Open the design');
  expect(readFileSync(join(folder, 'designs/serial/core.yaml'), 'utf8')).toContain('does: mul');
  await explorer.seek(2);
  for (const [port, value] of Object.entries({ x: '3', y: '5' })) {
    await explorer.control(port).fill(value);
    await explorer.press('Enter');
  }
  for (const cycle of [2, 3]) {
    await explorer.seek(cycle);
    await explorer.control('go').click();
    await explorer.idle();
  }
  await explorer.seek(14);
  await expect(new WaveformsPage(explorer).value('z')).toHaveText('00f');
  await expectAccessible(page);
});

test('the header has room for the menu of own designs at every width', async ({
  explorer,
  page,
}) => {
  await explorer.open('my-mul');
  const nav = page.getByRole('navigation', { name: 'Pages' });
  for (const width of [360, 481, 901, 1101, 1261, 1280, 1360, 1401, 1501, 1601]) {
    await page.setViewportSize({ width, height: 800 });
    await expect
      .poll(() => nav.evaluate((row) => row.scrollWidth - row.clientWidth), `at ${width} px`)
      .toBe(0);
  }
});
