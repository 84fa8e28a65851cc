import { expect, expectAccessible, test } from '../fixtures';
import { WaveformsPage } from '../fixtures/waveforms-page';

test('the source shows values, parameters and generated files', async ({ explorer, page }) => {
  await explorer.open('ladder?curve=toy5&k=13&panel=source&cycle=20&signals=Mine:done_o');
  const running = explorer.stage.locator('[aria-current=step]');
  const before = await running.allTextContents();
  expect(before.join()).toContain('=');
  await explorer.press('ArrowRight');
  expect(await running.allTextContents()).not.toEqual(before);

  await explorer.control('File').selectOption({ label: 'key_scanner.sv' });
  const name = (text: string) => explorer.stage.locator(`[data-name=${text}]`).first();
  await name('k_q').hover();
  await expect(page.getByRole('tooltip')).toContainText('5 bits, simulated in cycle 21');
  const value = await page.getByRole('tooltip').getByRole('definition').textContent();
  await name('k_q').dblclick();
  await expect(new WaveformsPage(explorer).value('u_key.k_q')).toHaveText(value!);
  await name('M').hover();
  await expect(page.getByRole('tooltip').getByRole('definition')).toHaveText('5');

  await explorer.click('Values');
  await expect(explorer.button(`k_q ${value}`)).toBeVisible();
  await expectAccessible(page);
  const generated = explorer.stage.locator('optgroup[label^=Generated] option').first();
  await explorer.set('File', (await generated.getAttribute('value'))!);
  await expect(explorer.stage).toContainText('endpackage');
});

test('the power view counts the bits that the registers flip', async ({ explorer, page }) => {
  // Loading shifts a byte into an empty register: first the eight ones of ff, then four of 0f.
  await explorer.open('ckm?a=fff&b=1&embed=power&cycle=0');
  await expect(page.getByTestId('flips')).toHaveText('8');
  await explorer.press('ArrowRight');
  await expect(page.getByTestId('flips')).toHaveText('12');
  await expect(explorer.stage).toContainText('a model of power');

  await explorer.click('Zoom in');
  expect(explorer.query()['power-zoom']).toBeDefined();
  await expectAccessible(page);
});
