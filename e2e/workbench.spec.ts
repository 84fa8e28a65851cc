import { createECDH, generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './fixtures';

const IMPORT = 'Import a key or vectors';

async function paste(explorer, text) {
  await explorer.click(IMPORT);
  await explorer.page.getByLabel(/Paste it here/).fill(text);
  await explorer.click('Import');
}

test('a private key runs, and stays out of links until asked', async ({ explorer, page }) => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'sect163r2' });
  const publicX = publicKey
    .export({ type: 'spki', format: 'der' })
    .subarray(-42, -21)
    .toString('hex')
    .slice(1);
  await explorer.open('ladder?curve=B-163');
  await explorer.drop({ 'key.pem': privateKey.export({ type: 'sec1', format: 'pem' }) });
  await expect(explorer.result).toContainText(publicX);

  const k = await explorer.control('Scalar k').inputValue();
  const linkWithoutKey = page.url();
  expect(linkWithoutKey).not.toContain(k);
  expect(await page.locator(`a[href*="${k}"]`).count()).toBe(0);
  await explorer.click('Share');
  for (const field of await page.getByRole('dialog').getByRole('textbox').all()) {
    expect(await field.inputValue()).not.toContain(k);
  }
  await explorer.click('Close');
  await explorer.click('Put it in links');
  expect(explorer.query().k).toBe(k);

  await page.goto('about:blank');
  await page.goto(linkWithoutKey);
  await expect(explorer.alert).toContainText('came from a key file');
});

test('a compressed point is taken, and a key for another curve is named', async ({
  explorer,
  page,
}) => {
  const peer = createECDH('sect163r2');
  const point = peer.generateKeys('hex');
  await explorer.open('ladder?curve=B-163&k=1');
  await paste(explorer, peer.getPublicKey('hex', 'compressed'));
  await expect(explorer.result).toContainText(point.slice(-41));

  const other = generateKeyPairSync('ec', { namedCurve: 'sect233k1' });
  await paste(explorer, other.publicKey.export({ type: 'spki', format: 'pem' }));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'K-233 (sect233k1), not B-163',
  );
  await expectAccessible(page);
});

test('dropped vectors are checked, stay text, and open in the waveforms', async ({
  explorer,
  page,
}) => {
  await explorer.open('ladder?curve=toy5');
  await explorer.drop({
    'mine.csv': '\uFEFFCurve;K;Qx;Qy\r\ntoy5;1;5;b\r\ntoy5;7;5;b\r\n=<b>x</b>;1;1;1\r\n',
  });
  await expect(page.getByTestId('check-tally')).toHaveText('1 passed, 1 failed, 1 skipped');
  await expect(page.getByRole('cell', { name: '=<b>x</b>', exact: true })).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await explorer.click('Save as CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`"'=<b>x</b>"`);

  await page.getByRole('link', { name: 'Line 3' }).click();
  await explorer.idle();
  await expect(explorer.control('Scalar k')).toHaveValue('7');
  await expect(explorer.verdict).toHaveText('Differs from the file');
  await expect(page.getByTestId('file-expected')).toHaveText(/x 0?5\s*y 0?b/);

  await explorer.drop({ 'spoilt.csv': 'curve,k,qx,qy\ntoy5,1.2E+48,5,b' });
  await expect(page.getByText(/spoilt.csv: Line 2: .* scientific notation/)).toBeVisible();
});

for (const link of ['ladder?curve=toy5', 'space', 'lessons']) {
  test(`all files dropped together on ${link} are checked`, async ({ explorer, page }) => {
    await explorer.open(link);
    await explorer.drop({
      'wrong.csv': 'curve,k,qx,qy\ntoy5,7,5,b',
      'right.csv': 'curve,k,qx,qy\ntoy5,1,5,b',
    });
    await expect(page.getByTestId('check-tally')).toHaveText('1 passed, 1 failed, 0 skipped');
  });
}

test('what is made of a private key stays out of links and files', async ({ explorer, page }) => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'sect113r1' });
  await explorer.open('ffcp?op=kp');
  await explorer.drop({ 'key.pem': privateKey.export({ type: 'sec1', format: 'pem' }) });
  const k = await explorer.control('Scalar k').inputValue();
  const expectSecret = async () => {
    const links = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href));
    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect([page.url(), stored, ...links].join()).not.toContain(k.slice(4, 14));
  };
  for (const touched of [`${k.slice(0, -1)}${k.endsWith('0') ? 1 : 0}`, `${k} `, k.toUpperCase()]) {
    await explorer.set('Scalar k', touched);
    await explorer.expectCorrect();
    await expectSecret();
  }
  await explorer.button('Export').click();
  await page.getByRole('menuitem', { name: 'Waveforms as SVG' }).click();
  await expect(page.getByRole('dialog')).toContainText('would give away your private key');
  await explorer.click('Do not save');

  await explorer.set('Operation', 'mul');
  await explorer.set('Operand a', k);
  await expectSecret();
});

test('a custom field runs, and a reducible polynomial is refused', async ({ explorer, page }) => {
  await explorer.open('ladder?curve=toy5&k=3');
  await explorer.set('Field', 'custom');
  await explorer.set('Polynomial', '8,4,3,1,0');
  await explorer.expectCorrect();
  const result = await explorer.result.textContent();
  await page.reload();
  await expect(explorer.result).toHaveText(result);

  await explorer.set('Polynomial', '8,1,0');
  await expect(explorer.alert).toContainText('reducible');
  await expect(explorer.result).toHaveText(result);
});

test('a number is decimal only by an explicit switch', async ({ explorer }) => {
  await explorer.open('ladder?curve=toy5');
  await explorer.set('Scalar k', '0b101');
  await expect(explorer.alert).toContainText('binary or hex?');
  await explorer.set('Radix of k', 'decimal');
  await explorer.set('Scalar k', '17');
  expect(explorer.query().k).toBe('11');
});
