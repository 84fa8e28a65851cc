import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, expectAccessible, ExplorerPage, test } from './fixtures';
import { ChartObject } from './fixtures/chart';
import { runJson } from './fixtures/command-line';
import { EditorPage, productFunction } from './fixtures/editor-page';

const BUILD = { timeout: 300_000 };
const REFUSED_DESIGN = /status of 400.*api\/(designs|syntheses|model)/;
const TOY = { Field: 'toy11' };

async function openNewModule(explorer) {
  await explorer.open();
  const editor = new EditorPage(explorer);
  await editor.newModule(TOY);
  return editor;
}

test('a multiplier is written from the template, saved, run on the command line and loaded again', async ({
  explorer,
  page,
  expectedErrors,
}, testInfo) => {
  expectedErrors.push(REFUSED_DESIGN);
  const editor = await openNewModule(explorer);
  await expect(explorer.verdict).toContainText('Mismatch');
  await expect(editor.findings).toContainText("Parameter is not used: 'Poly'");
  await expect(editor.content.locator('[data-values="done = 1"]').first()).toBeAttached();
  await expectAccessible(page);

  const result = await explorer.result.textContent();
  await editor.replace('a & b', 'a & & ');
  await expect(editor.findings).toContainText(/my_mul.sv:20.*syntax error/);
  await expect(explorer.stage.locator('.cm-lintRange-error')).toHaveCount(1);
  await expect(explorer.result).toHaveText(result);
  await expect(explorer.verdict).toContainText('Stale');
  await expectAccessible(page);

  // No run is left to hang the editor on.
  await page.reload();
  await explorer.idle();
  await editor.findings.getByRole('button').click();
  await expect(editor.content).toBeFocused();
  await editor.replace('a & & ', 'product(a, b)');
  await editor.replace('endmodule', productFunction(11));
  await explorer.expectCorrect();
  await expect(editor.findings).toHaveCount(0);

  const zip = await editor.saveZip();
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(testInfo.outputPath(path)), { recursive: true });
    writeFileSync(testInfo.outputPath(path), bytes);
  }
  const report = await runJson('run', join(testInfo.outputPath(), editor.id));
  expect(report.matchesReference).toBe(true);
  await expect(explorer.result).toHaveText(report.result.value);

  await editor.choose(/Delete/);
  await explorer.click('Delete');
  await expect(explorer.button('Own designs')).toHaveCount(0);
  await explorer.click('New module');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.zip', mimeType: 'application/zip', buffer: readFileSync(zip) });
  await expect(editor.content).toContainText('product(a, b)');
  await explorer.idle();
  await explorer.expectCorrect();
});

test('an edit of a listing makes a variant beside the original, with a diff and undo', async ({
  explorer,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED_DESIGN);
  await explorer.open('ladder?curve=toy11&segments=2');
  const editor = new EditorPage(explorer);
  await editor.makeVariant('ladder.ucode', 'Faster <b>ladder</b>');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Faster <b>ladder</b>');
  await explorer.expectCorrect();
  const cycles = await explorer.cycles.textContent();

  await editor.replace('Zd = ', 'Zd = nothing + ');
  await expect(editor.findings).toContainText(/ladder.ucode:\d+.*nothing/);
  await explorer.click('Show the changes');
  await expect(explorer.stage.locator('.cm-deletedChunk')).toHaveCount(1);
  await explorer.click('Undo');
  await explorer.expectCorrect();
  await expect(explorer.cycles).toHaveText(cycles);

  const chart = ChartObject.named(page, 'Area against latency');
  const synthesised = async () =>
    (await chart.savedRows())
      .filter(({ origin }) => origin === 'synthesised')
      .map(({ core }) => core);
  await expect.poll(synthesised, BUILD).toEqual(expect.arrayContaining([editor.id, 'ladder']));

  await page.getByRole('link', { name: 'Open the original' }).click();
  await explorer.idle();
  expect(editor.id).toBe('ladder');
  expect(explorer.query()).toMatchObject({ curve: 'toy11', segments: '2' });
  await expect(editor.content).toHaveCount(0);
});

test('what is typed survives a crash, and two tabs share it', async ({
  explorer,
  page,
  context,
}) => {
  const editor = await openNewModule(explorer);
  const other = new ExplorerPage(await context.newPage());
  await other.page.goto(page.url());
  await other.idle();
  const second = new EditorPage(other);

  await second.replace('Replace this', 'From the second tab:');
  await expect(editor.content).toContainText('From the second tab:');
  await editor.typeOver('with your arithmetic', 'and from the first');
  const crashed = page.waitForEvent('crash');
  void (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;

  const third = new ExplorerPage(await context.newPage());
  await third.page.goto(other.page.url());
  await expect(new EditorPage(third).content).toContainText(
    'From the second tab: and from the first',
  );
});

test('a tab that missed a change keeps both texts', async ({ explorer, page }) => {
  const editor = await openNewModule(explorer);
  // A tab hears of no change that it makes itself.
  await page.evaluate((id) => {
    const key = `curvescope.sketch.${id}`;
    localStorage[key] = localStorage[key].replace('Replace this', 'Unheard of');
  }, editor.id);
  await editor.replace('Replace this', 'Typed here');
  await explorer.click('Own designs');
  await page.getByRole('menuitem', { name: 'my_mul (from another tab)' }).click();
  await explorer.idle();
  await explorer.showPanel('Source');
  await expect(editor.content).toContainText('Unheard of');
});

test('a browser that refuses storage is said to, and the work can still be saved', async ({
  explorer,
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const editor = await openNewModule(explorer);
  await editor.replace('Replace this', 'Mine');
  await expect(explorer.stage.getByRole('alert')).toContainText('refuses to store your work');
  const files = unzipSync(readFileSync(await editor.saveZip()));
  expect(Buffer.from(files[`${editor.id}/my_mul.sv`]).toString()).toContain('// Mine with');
});

test("a link carries a design, which this computer's tools get only once that is agreed", async ({
  explorer,
  browser,
}) => {
  const editor = await openNewModule(explorer);
  await editor.replace('Replace this', 'Sent in a link:');
  const link = await editor.sharedLink();

  const reader = new ExplorerPage(await browser.newPage());
  const sent = [];
  reader.page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await reader.page.goto(link);
  await reader.idle();
  await expect(reader.page.getByRole('dialog')).toContainText('only if you trust');
  expect(sent).toEqual([]);
  await reader.click('Open the design');
  await expect(new EditorPage(reader).content).toContainText('Sent in a link:');
  await expect(reader.result).toHaveText(await explorer.result.textContent());

  await reader.page.goto(link.slice(0, -40));
  await expect(reader.page.getByRole('dialog')).toContainText('may have been cut short');
  await reader.page.close();
});
