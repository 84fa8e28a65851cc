import { expect, test } from '../fixtures';
import { LONG_RUN, rendererMegabytes } from '../fixtures/long-run';
import { WaveformsPage } from '../fixtures/waveforms-page';

/** For the production build: React's checks and Vite's modules would add some 60 MB. */
const MAX_MEGABYTES = 300;
const SEEKS = 40;

test('five million cycles can be cancelled, run and scrubbed in bounded memory', async ({
  explorer,
  page,
  browser,
}) => {
  await page.goto(`./#/${LONG_RUN}&embed=waveforms`);
  await page
    .getByText(/Simulating: cycle [1-9]/)
    .or(explorer.alert)
    .waitFor({ timeout: 0 });
  expect(await explorer.alert.allTextContents()).toEqual([]);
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
