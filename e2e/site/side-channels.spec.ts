import { readTraceFile } from '#testing';
import { expectAccessible } from '../fixtures';
import { expect, test } from './fixtures';

test('the t of the page is that of SciPy, and a peak names its registers', async ({
  explorer,
  page,
}) => {
  await explorer.open('ladder?panel=power&power=t-test&power-traces=100&power-noise=5');
  await explorer.click('Start');
  await expect(page.getByTestId('finding')).toHaveText(
    /^After 100 traces, .t. passes 4.5 in \d+ of/,
  );
  const download = page.waitForEvent('download');
  await explorer.click('Save the traces as .npz');
  const { t, shapes } = await readTraceFile(await (await download).path());
  expect(shapes.traces).toEqual(['float32', 100, 1352]);
  for (const cycle of [3, 400, 1300]) {
    await explorer.seek(cycle);
    await expect(page.getByTestId('t')).toHaveText(t[cycle].toFixed(2).replace('-', '−'));
  }

  await page.getByTestId('t-plot').click();
  await expect(page.getByTestId('culprits')).toContainText(/u_tree|value_q/);
  expect(Math.abs(t[Number(await explorer.cycle.textContent())])).toBeGreaterThan(4.5);
  await expectAccessible(page);
});

test('an experiment grows, can be stopped, and outlives a look at another view', async ({
  explorer,
  page,
}) => {
  await explorer.open('ladder?panel=power&power=t-test&power-traces=30000');
  await explorer.button('Start').click();
  const finding = page.getByTestId('finding');
  await expect(finding).toHaveText(/^After \d{3} traces/);
  await explorer.click('Stop');
  const stopped = await finding.textContent();
  expect(stopped).not.toContain('30,000');
  await explorer.showPanel('Schedule');
  await explorer.showPanel('Power');
  await expect(finding).toHaveText(stopped);
});

test('the correlation attack takes the whole key', async ({ explorer, page }) => {
  await explorer.open(
    'ladder?panel=power&power=correlation&attack-traces=30&power-block=registers',
  );
  await explorer.click('Start');
  await expect(page.getByTestId('finding')).toContainText('163 of 163 bits are right');
  await expect(page.getByRole('img', { name: /^Traces needed: \d+ at noise 0/ })).toBeVisible();
  await expectAccessible(page);
});

test('a hidden key is read from the lengths of its steps', async ({ explorer, page }) => {
  await explorer.open('quad?panel=power&power=read');
  const steps = await page.getByRole('button', { name: /^Bit \d+,/ }).all();
  const lengths = [];
  for (const step of steps) {
    lengths.push(Number(/(\d+) cycles/.exec(await step.getAttribute('aria-label'))[1]));
    await step.click();
  }
  const long = steps.filter((_, index) => lengths[index] > 1.5 * Math.min(...lengths));
  await explorer.click('Check');
  await expect(page.getByTestId('finding')).toContainText(`${16 - long.length} of 16 bits`);
  for (const step of long) await step.click();
  await explorer.click('Check');
  await expect(page.getByTestId('finding')).toContainText('16 of 16 bits are right');
  await expectAccessible(page);
});
