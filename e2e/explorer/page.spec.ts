import { TABBED_CORES } from '#cores';
import { expect, expectAccessible, PHONE, test } from '../fixtures';

test('every core opens from its tab, runs correctly and is accessible', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  for (const { id, tab } of TABBED_CORES) {
    await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: tab }).click();
    await explorer.idle();
    expect(page.url()).toContain(`#/${id}?v=1&`);
    await explorer.expectCorrect();
    await expectAccessible(page);
  }
});

test('a menu works by keyboard from its first press', async ({ explorer, page }) => {
  await explorer.open();
  for (const key of ['Enter', 'ArrowDown']) {
    await explorer.button('Export').press(key);
    await expect(page.getByRole('menuitem').first()).toBeFocused();
    await explorer.press('Escape');
    await expect(explorer.button('Export')).toBeFocused();
  }
});

test('the theme is remembered, and ? lists the shortcuts', async ({ explorer, page }) => {
  await explorer.open();
  await explorer.click('Switch to the dark theme');
  await page.reload();
  await explorer.idle();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectAccessible(page);

  await explorer.press('?');
  const dialog = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await expect(dialog).toContainText('Step forward');
  await expect(dialog).toContainText('Waveforms');
  await expectAccessible(page);
  await explorer.press('Escape');
  await expect(dialog).toHaveCount(0);
});

test('on a phone the panels are tabs, and nothing overflows', async ({ explorer, page }) => {
  await page.setViewportSize(PHONE);
  await explorer.open();
  const panes = {
    Waveforms: explorer.waveforms,
    Costs: explorer.costs,
    Views: explorer.stage,
    Controls: explorer.control('Segments'),
  };
  for (const [name, pane] of Object.entries(panes)) {
    await page.getByRole('navigation', { name: 'Panels' }).getByRole('button', { name }).click();
    await explorer.idle();
    await expect(pane).toBeVisible();
    await expect(explorer.result).toBeVisible();
    expect(await page.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(PHONE.width);
    await expectAccessible(page);
  }
  await explorer.set('Segments', 8);
  await expect(explorer.cycles).toHaveText('47');
});
