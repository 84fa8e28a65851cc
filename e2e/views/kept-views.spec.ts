/** A link, a saved picture and a small screen each hold the view that was asked for. */
import { readFile } from 'node:fs/promises';
import { CORES } from '#cores';
import { expect, ExplorerPage, LAPTOP, PHONE } from '../fixtures';
import { WaveformsPage } from '../fixtures/waveforms-page';
import { test } from './fixtures';

const MANY = Array.from({ length: 48 }, (_, index) => `x_q@${index + 3}-${index}`);

test('a shared link restores the ranges and the rows on screen', async ({
  explorer,
  page,
  context,
}) => {
  await explorer.open('ladder?cycle=100');
  const waves = new WaveformsPage(explorer);
  await explorer.waveforms.getByRole('button', { name: 'Zoom out' }).click();
  for (let step = 0; step < 5; step++) await explorer.press('ArrowRight');
  const last = (await waves.names()).at(-1);
  await waves.select(last);
  await explorer.idle();

  const other = new ExplorerPage(await context.newPage());
  await other.page.goto(page.url());
  await other.idle();
  expect(other.query()).toEqual(explorer.query());
  expect(other.query()).toMatchObject({ zoom: expect.any(String), top: expect.any(String) });
  expect(await other.stage.textContent()).toBe(await explorer.stage.textContent());
  const [here, there] = [waves, new WaveformsPage(other)].map((each) => each.line(last));
  await expect(there).toBeInViewport();
  expect(Math.abs((await here.boundingBox()).y - (await there.boundingBox()).y)).toBeLessThan(24);
});

test('saved waveforms have every row, as vectors and text', async ({ explorer }) => {
  await explorer.open(`ladder?cycle=100&signals=Mine:${MANY},u_key.index_q~decimal`);
  const svg = await readFile(await explorer.export('Waveforms as SVG'), 'utf8');
  expect(svg).not.toMatch(/<image|data:image/);
  const texts = [...svg.matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text);
  // Each row has its value beside its name, and again on its wave.
  expect(texts.filter((text) => /^[\da-f]$/.test(text)).length).toBeGreaterThanOrEqual(2 * 48);
  expect(texts.filter((text) => text === '149').length).toBeGreaterThanOrEqual(1);
});

test('on a laptop the sentence is whole, and so is the first picture', async ({
  explorer,
  page,
}) => {
  await page.setViewportSize(LAPTOP);
  await explorer.open('ffcp');
  await expect(page.getByRole('group', { name: 'Values in this cycle' })).toBeInViewport({
    ratio: 0.99,
  });
  for (const { id } of CORES) {
    await explorer.open(id);
    await expect(explorer.narration, id).toBeInViewport({ ratio: 1 });
  }
});

test("the phone's Values tab keeps its state", async ({ explorer, page }) => {
  await page.setViewportSize(PHONE);
  await explorer.open('ffcp');
  for (const button of ['Values', 'Waveforms', 'Views']) await explorer.click(button);
  await expect(page.getByRole('group', { name: 'Values in this cycle' })).toBeVisible();
});
