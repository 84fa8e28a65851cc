import { generateKeyPairSync } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, PHONE, test } from './fixtures';

test('a comparison saves its table, names its exports, and marks stale runs', async ({
  explorer,
  page,
}) => {
  await explorer.open('space?view=compare&design=ladder&curve=toy5&ladder.stages=1&pin=ladder&k=b');
  const saved = await readFile(await explorer.export('Comparison as CSV'), 'utf8');
  const totals = await page
    .getByRole('row', { name: /^Latency/ })
    .getByRole('cell')
    .allInnerTexts();
  expect(saved).toMatch(/^Figure,Pinned,Chosen,Chosen \/ pinned\nField,toy5,toy5,\n/);
  expect(saved).toContain('\nPipeline stages,3,1,\n');
  expect(saved).toContain(`\nLatency (total cycles),${totals[0]},${totals[1]},0.`);

  await explorer.click('Export');
  await expect(page.getByRole('menuitem', { name: /as SVG/ })).toHaveText([
    /^Pinned, Pipelined k·P, defaults: /,
    /^Chosen, Pipelined k·P, stages 1: /,
  ]);
  await explorer.press('Escape');

  const runs = page.getByRole('region', { name: /^Run of the/ });
  await explorer.set('k (hex)', 'bz');
  await expect(explorer.control('k (hex)')).toHaveAccessibleDescription(/"bz"/);
  await expect(runs).toContainText(
    totals.slice(0, 2).map((total) => new RegExp(`Stale:\\s*${total} total`)),
  );
  await page.setViewportSize(PHONE);
  await runs
    .first()
    .getByRole('heading')
    .first()
    .evaluate((heading) => heading.scrollIntoView({ block: 'center' }));
  await expect(explorer.alert).toBeInViewport();

  await page.reload();
  await expect(explorer.alert).toContainText('Nothing was run');
  await expect(runs).toHaveCount(0);
  await explorer.set('k (hex)', '3');
  await expect(runs).toHaveCount(2);
  await expect(page.getByText('Stale')).toHaveCount(0);
  await expect(explorer.alert).toHaveCount(0);
});

test('a private key stays secret in a comparison, however it is touched', async ({
  explorer,
  page,
}) => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'sect113r1' });
  await explorer.open('ffcp?op=kp');
  await explorer.click('Import a key or vectors');
  await page.locator('input[type=file]').setInputFiles({
    name: 'key.pem',
    mimeType: 'text/plain',
    buffer: Buffer.from(privateKey.export({ type: 'sec1', format: 'pem' })),
  });
  await expect(page.getByText('Put it in links')).toBeVisible();
  await explorer.idle();
  const k = await explorer.control('Scalar k').inputValue();
  await explorer.click('Pin to compare');
  await explorer.set('Variant', 'extended');
  await explorer.costs.getByRole('link', { name: 'Compare' }).click();
  await explorer.idle();
  await expect(explorer.control('k (hex)')).toHaveValue(k);

  const middle = new RegExp(k.slice(8, 16), 'i');
  const links = () =>
    page.locator('a').evaluateAll((all) => all.map((a) => a.getAttribute('href')).join());
  const edits = [
    ['k (hex)', `${k} `],
    ['k (hex)', k.slice(0, -1)],
    ['k (hex)', `0x${k.toUpperCase()}`],
    ['k (hex)', `${k}z`],
    ['k (hex)', ''],
    ['k (hex)', k],
    ['x (hex)', k],
  ];
  for (const [field, text] of edits) {
    await explorer.set(field, text);
    await expect(explorer.control(field)).toHaveValue(text);
    expect(page.url() + (await links()), `${field}: ${text}`).not.toMatch(middle);
  }
  expect(await readFile(await explorer.export('Comparison as CSV'), 'utf8')).not.toMatch(middle);

  await explorer.click('Export');
  await page.getByRole('menuitem', { name: /^Pinned.*as SVG/ }).click();
  await expect(page.getByRole('dialog')).toContainText(/key/);
});
