import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ChartObject } from '../fixtures/chart';
import { WITH_TOOLS } from './contents';
import { expect, test } from './fixtures';

const FIRST_VIEW_BYTES = 450_000;
const LOST_REQUEST = /Failed to load resource/;

test.describe('with service workers blocked', () => {
  test.use({ serviceWorkers: 'block' });

  test('the first view works under a sub-path, within its budget', async ({ explorer, host }) => {
    const sizes = new Map();
    host.alter = (path, content) => (sizes.set(path, gzipSync(content ?? '').length), content);
    await explorer.open();
    await explorer.expectCorrect();
    await expect(explorer.cycles).toHaveText('17');
    await expect(explorer.costs).toContainText(/synthesised/i);
    const total = [...sizes.values()].reduce((sum, size) => sum + size);
    console.log(`First view: ${sizes.size} files, ${Math.round(total / 1000)} kB with gzip`);
    expect(total, JSON.stringify([...sizes])).toBeLessThanOrEqual(FIRST_VIEW_BYTES);
  });

  test('a model that is not shipped is said so, and the nearest is offered', async ({
    explorer,
  }) => {
    await explorer.open('ffcp?curve=sect113r1&segments=5&threshold=7');
    await expect(explorer.page.getByText('This model is not shipped')).toBeVisible();
    if (!WITH_TOOLS)
      await expect(explorer.page.getByLabel(/Run it in a checkout/)).toHaveValue(/--threshold 7/);
    expect(explorer.query().threshold).toBe('7');
    await explorer.click('Open the nearest model');
    await explorer.expectCorrect();
  });

  test("a custom curve runs on the model of its field's named curve", async ({ explorer }) => {
    await explorer.open('ladder?poly=163,7,6,3,0&curve-a=5&curve-b=7');
    await explorer.expectCorrect();
  });

  test("a design of one's own runs, beside its synthesised original", async ({
    explorer,
    page,
  }) => {
    await explorer.open();
    await explorer.click('Own designs');
    await page.getByRole('menuitem', { name: 'Ladder for Koblitz curves' }).click();
    await expect(explorer.cycles).toHaveText('8830');
    await explorer.expectCorrect();
    const rows = await ChartObject.named(page, 'Area against latency').savedRows();
    expect(
      rows.filter(({ segments, stages, cascade }) => `${[segments, stages, cascade]}` === '4,1,1'),
    ).toEqual(
      expect.arrayContaining(
        ['koblitz-ladder', 'ladder'].map((core) =>
          expect.objectContaining({ core, origin: 'synthesised' }),
        ),
      ),
    );
  });

  test('a core is exported as a zip', async ({ explorer }) => {
    await explorer.open('ladder');
    const files = unzipSync(readFileSync(await explorer.export(/zip/)));
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(
        ['Makefile', 'vectors.txt', 'rtl/ladder_axi.sv'].map((name) => `curvescope-ladder/${name}`),
      ),
    );
    expect(Buffer.from(files['curvescope-ladder/DATASHEET.md']).toString()).toContain(
      '| Synthesised |',
    );
  });

  test('after a new deployment, an open tab asks for a reload', async ({
    explorer,
    host,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(LOST_REQUEST);
    await explorer.open();
    host.alter = (path, content) => (path.startsWith('catalogue/') ? null : content);
    await page.getByRole('link', { name: 'Ladder' }).click();
    await expect(explorer.alert.first()).toContainText('the site may have been updated');
  });
});
