import type { Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { expect, test } from '../fixtures';
import { WaveformsPage } from '../fixtures/waveforms-page';

/** The host does all but the partial products here, which takes over five million cycles. */
const LONG_RUN = 'ffcp?op=kp&curve=B-409&segments=8&variant=ckm-only&embed=waveforms';
const MAX_MEGABYTES = 300;
const SEEKS = 40;

/** The resident size of the largest renderer: the page, its workers and Chromium's own code. */
async function rendererMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1024;
}

test('five million cycles can be cancelled, run and scrubbed in bounded memory', async ({
  explorer,
  page,
  browser,
}) => {
  await page.goto(`./#/${LONG_RUN}`);
  await page.getByText(/Simulating: cycle [1-9]/).waitFor({ timeout: 0 });
  await explorer.click('Cancel');
  await expect(page.getByText('The run was cancelled.')).toBeVisible();
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
  await explorer.click('Run again');

  const strip = page.getByRole('slider', { name: 'Position in the run' });
  const totalCycles = Number(await strip.getAttribute('aria-valuemax'));
  expect(totalCycles).toBeGreaterThan(5_000_000);

  const { x, y, width } = (await strip.boundingBox())!;
  await page.mouse.move(x + 1, y + 5);
  await page.mouse.down();
  let peak = 0;
  for (let seek = 1; seek <= SEEKS; seek++) {
    await page.mouse.move(x + (width * seek) / SEEKS + 1, y + 5);
    await expect(explorer.narration).toContainText(`Cycle ${await explorer.cycle.textContent()} `);
    peak = Math.max(peak, await rendererMegabytes(browser));
  }
  await page.mouse.up();
  await expect(explorer.cycle).toHaveText(String(totalCycles));

  // The cursor answers while the whole run is replayed for the waveforms.
  await page.keyboard.press('0');
  await expect(new WaveformsPage(explorer).plot).toContainText(/Replaying: [1-9]/);
  await page.keyboard.press('Home');
  await expect(explorer.narration).toContainText('Cycle 0 ');
  await explorer.idle();
  await expect(page.getByText('Replaying')).toHaveCount(0);

  peak = Math.max(peak, await rendererMegabytes(browser));
  console.log(`${totalCycles} cycles: the renderer held at most ${Math.round(peak)} MB`);
  expect(peak).toBeLessThan(MAX_MEGABYTES);
});
