import type { Page } from '@playwright/test';
import { expect, test } from '../fixtures';

const MODEL_REQUEST = '**/api/model';

/** Holds back the next request for a model, until the returned function is called. */
async function holdNextModel(page: Page): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(MODEL_REQUEST, (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

test.beforeEach(({ explorer }) => explorer.open('ffcp'));

test('a failed download keeps the last run, and can be retried', async ({
  explorer,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route(MODEL_REQUEST, (route) => route.abort(), { times: 1 });
  await explorer.set('Segments', 8);
  await expect(explorer.alert).toContainText('The download failed');
  await expect(page.getByRole('heading', { name: 'Last good result' })).toBeVisible();
  await expect(explorer.cycles).toHaveText('17');
  await explorer.click('Retry');
  await expect(explorer.cycles).toHaveText('47');
  await explorer.expectCorrect();
});

test('a crash of the worker is reported, and can be retried', async ({
  explorer,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/out of memory/);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      setTimeout(() => {
        throw new Error('out of memory');
      });
    });
  }
  await expect(explorer.alert).toContainText('out of memory');
  await explorer.click('Retry');
  await explorer.press('Home');
  await explorer.expectCorrect();
  await expect(explorer.narration).toContainText('Cycle 0');
});

test('a slow build shows its progress, and can be cancelled', async ({ explorer, page }) => {
  const release = await holdNextModel(page);
  await explorer.control('Segments').fill('8');
  await expect(page.getByRole('progressbar', { name: 'Progress' })).toBeVisible();
  await explorer.click('Cancel');
  release();
  await expect(explorer.cycles).toHaveText('17');
  await explorer.click('Run again');
  await expect(explorer.cycles).toHaveText('47');
});

test('a late model of an earlier configuration never shows', async ({ explorer, page }) => {
  const release = await holdNextModel(page);
  await explorer.control('Segments').fill('8');
  await expect(page.getByRole('progressbar', { name: 'Progress' })).toBeVisible();
  await explorer.set('Segments', 5);
  release();
  await explorer.press('Tab');
  await expect(explorer.cycles).toHaveText('17');
  expect(explorer.query().segments).toBe('5');
});

test('a browser without WebAssembly is told so', async ({ explorer, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, 'WebAssembly'));
  await page.reload();
  await expect(explorer.alert).toHaveText('It lacks WebAssembly.');
});
