import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shippedLessons } from './contents';
import { expect, test } from './fixtures';

const LOST_REQUEST = /Failed to load resource/;
const NEW = 'redeployed';

const storedAddresses = (page) =>
  page.evaluate(async () => {
    const store = await caches.open((await caches.keys())[0] ?? '');
    return (await store.keys()).map(({ url }) => url);
  });

async function storeCourse(explorer) {
  await explorer.open('lessons');
  await explorer.click('Store for offline use');
  await expect(explorer.page.getByText('All lessons now work without a network.')).toBeVisible();
}

/** Gives every JSON file of the catalogue a new name, and takes the old ones away. */
function redeploy(host, siteFolder) {
  const renamed = (text) => text.replace(/(catalogue\/[\w-]+)(\.json)/g, `$1${NEW}$2`);
  host.alter = (path, content) => {
    if (path.endsWith(`${NEW}.json`)) {
      return renamed(readFileSync(join(siteFolder, path.replace(NEW, '')), 'utf8'));
    }
    if (path.endsWith('.json')) return null;
    return path === 'index.html' ? renamed(content.toString()) : content;
  };
}

test('what was opened once works offline', async ({ explorer, host, page }) => {
  await explorer.open();
  const loaded = () => performance.getEntriesByType('resource').map(({ name }) => name);
  const opened = [...(await page.evaluate(loaded)), ...(await page.workers()[0].evaluate(loaded))];
  const allStored = (addresses) =>
    Promise.all(addresses.map((address) => caches.match(address))).then((found) =>
      found.every(Boolean),
    );
  await expect.poll(() => page.evaluate(allStored, [host.url, ...opened])).toBe(true);
  host.stop();
  await page.reload();
  await explorer.idle();
  await explorer.expectCorrect();
});

test('one action stores every lesson for offline use', async ({ explorer, host, page }) => {
  await storeCourse(explorer);
  host.stop();
  await page.reload();
  const slugs = Object.keys(shippedLessons()).filter(
    (slug) => !/^(glossary|quiz|adder|lab-)/.test(slug),
  );
  expect(slugs.length).toBeGreaterThan(0);
  for (const slug of slugs) {
    await explorer.open(`lessons/${slug}`);
    await explorer.expectCorrect();
  }
});

test('the stored page is served while the host fails', async ({ explorer, host, page }) => {
  await storeCourse(explorer);
  host.alter = () => 503;
  await page.reload();
  await explorer.open('lessons/binary-fields');
  await explorer.expectCorrect();
});

test('a full store is said to be full', async ({ explorer, host, page, context }) => {
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(host.url);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
  await explorer.open('lessons');
  await explorer.click('Store for offline use');
  await expect(explorer.alert).toContainText('no room left');
});

test('a stored course outlives a new deployment, until that one is stored', async ({
  explorer,
  host,
  page,
  siteFolder,
  expectedErrors,
}) => {
  expectedErrors.push(LOST_REQUEST);
  const oldLists = async () =>
    (await storedAddresses(page)).filter((url) => url.endsWith('.json') && !url.includes(NEW));
  await storeCourse(explorer);
  redeploy(host, siteFolder);
  await page.reload();
  await expect
    .poll(() => storedAddresses(page))
    .toContainEqual(expect.stringMatching(/files-\w+redeployed/));

  host.alter = () => 503;
  await page.reload();
  await explorer.open('lessons/montgomery-ladder');
  await explorer.expectCorrect();

  redeploy(host, siteFolder);
  await page.reload();
  await storeCourse(explorer);
  await expect.poll(oldLists).toEqual([]);
});

test('the files of a neighbour are left alone', async ({ explorer, host, page }) => {
  await storeCourse(explorer);
  for (const version of ['first', 'second']) {
    host.alter = () => version;
    const read = async () => (await fetch('notes/assets/app.js')).text();
    expect(await page.evaluate(read)).toBe(version);
  }
  expect((await storedAddresses(page)).filter((url) => url.includes('notes'))).toEqual([]);
});
