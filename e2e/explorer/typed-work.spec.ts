/** The page says what it ran, and loses nothing that was typed. */
import { execSync } from 'node:child_process';
import { PACKAGE_ROOT } from '#tools';
import { expect, PHONE, test } from '../fixtures';

const tabOf = (page, name) =>
  page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name });

test('a refused program stays in sight, and the result is marked stale', async ({
  explorer,
  page,
}) => {
  await explorer.open('rsd?k=5');
  await explorer.click('Edit');
  const editor = page.getByRole('textbox', { name: 'Program text' });
  await editor.fill('INI\nHOP');
  await explorer.click('Run program');
  await explorer.showPanel('Datapath');
  await expect(explorer.verdict).toHaveText('Stale: Program refused');
  await expect(page.getByText(/line 2/i).first()).toBeVisible();

  await explorer.set('Operation', 'mul');
  await explorer.expectCorrect();
  await explorer.set('Operation', 'kp');
  await expect(explorer.control('Scalar k')).toHaveValue('5');
  await explorer.showPanel('Program');
  await expect(editor).toContainText('HOP');
});

test('on a phone a refusal shows beside the result in every tab', async ({ explorer, page }) => {
  await page.setViewportSize(PHONE);
  await explorer.open('ladder?curve=toy5&k=2&tab=side');
  await explorer.set('Scalar k', 'fff');
  for (const tab of ['Views', 'Waveforms', 'Costs']) {
    await explorer.click(tab);
    await expect(explorer.alert).toContainText('wider than the 5-bit field');
    await expect(explorer.verdict).toContainText('Stale');
  }
});

test('an error in the second scalar is shown there', async ({ explorer }) => {
  await explorer.open('fap?curve=toy11&processors=2&digit=4&k=1,2');
  await explorer.set('Scalar 2', 'xyz');
  await expect(explorer.control('Scalar 2')).toHaveAttribute('aria-invalid', 'true');
  await expect(explorer.control('Scalar k')).not.toHaveAttribute('aria-invalid', 'true');
});

test('inputs outlive a visit to another operation or core', async ({ explorer, page }) => {
  await explorer.open('ffcp');
  await explorer.set('Operand a', 'abc');
  await explorer.set('Operation', 'kp');
  await explorer.set('Scalar k', '1d');
  await explorer.set('Operation', 'mul');
  await expect(explorer.control('Operand a')).toHaveValue('abc');

  await tabOf(page, 'CKM').click();
  await explorer.idle();
  await tabOf(page, 'FFCP').click();
  await expect(explorer.control('Operand a')).toHaveValue('abc');
  await explorer.set('Operation', 'kp');
  await expect(explorer.control('Scalar k')).toHaveValue('1d');
});

test('a typed cycle survives leaving its field', async ({ explorer }) => {
  await explorer.open('ladder?curve=toy5');
  await explorer.cycle.click();
  await explorer.control('Go to cycle').fill('12');
  await explorer.narration.click();
  await expect(explorer.cycle).toHaveText('12');
});

test('the command under Share runs as pasted, with an own program too', async ({
  explorer,
  page,
}) => {
  await explorer.open(`rsd?k=5&program=${encodeURIComponent("INI ; P's double\nWPA\nWPD\nFIN")}`);
  await explorer.click('Share');
  const command = await page.getByLabel(/on the command line/).inputValue();
  const { result, cycles } = JSON.parse(execSync(`${command} --json`, { cwd: PACKAGE_ROOT }));
  await expect(explorer.result).toHaveText(`x ${result.x} y ${result.y}`);
  await expect(explorer.cycles).toHaveText(String(cycles));
});

test("rapid stepping stays under Safari's limit on history calls", async ({ explorer, page }) => {
  await page.addInitScript(() => {
    window.historyCalls = [];
    for (const name of ['pushState', 'replaceState']) {
      const original = history[name].bind(history);
      history[name] = (...args) => {
        window.historyCalls.push(performance.now());
        original(...args);
      };
    }
  });
  await explorer.open('ladder?cycle=0');
  for (let step = 0; step < 110; step++)
    await explorer.button('Step forward').dispatchEvent('click');
  await explorer.idle();
  expect(explorer.query().cycle).toBe('110');
  const times = await page.evaluate(() => window.historyCalls);
  expect(times.filter((time, index) => times[index + 99] - time < 30_000)).toEqual([]);
});
