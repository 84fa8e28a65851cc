import { createECDH, createHash, generateKeyPairSync, sign } from 'node:crypto';
import { expect, expectAccessible, test } from '../fixtures';

test('the pictures follow a product of a k·P, word by word', async ({ explorer, page }) => {
  const { stage } = explorer;
  const ecdh = createECDH('prime256v1');
  ecdh.setPrivateKey('1f'.padStart(64, '0'), 'hex');
  await explorer.open('prime?k=1f&cycle=0&panel=products');
  await expect(explorer.result).toContainText(
    ecdh.getPublicKey('hex').slice(2, 66).replace(/^0+/, ''),
  );

  await explorer.seek(5020);
  await stage.getByRole('group', { name: 'Pass' }).getByRole('button').first().click();
  await explorer.idle();
  // Four words by four make eight, with a carry between each two.
  await expect(stage.locator('[data-word]')).toHaveCount(8);
  await expect(stage.locator('[data-carry]')).toHaveCount(7);
  await expectAccessible(page);

  await explorer.showPanel('DSP blocks');
  await expect(stage).toContainText('each of the 16 tiles');
  await expectAccessible(page);
});

test('a signature of OpenSSL’s is valid, and one of another message is not', async ({
  explorer,
}) => {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'prime256v1' });
  const signature = sign('sha256', Buffer.from('boot'), {
    key: privateKey,
    dsaEncoding: 'ieee-p1363',
  });
  const point = publicKey.export({ type: 'spki', format: 'der' }).subarray(-64);
  const [x, y, r, s] = Buffer.concat([point, signature]).toString('hex').match(/.{64}/g);
  for (const [message, verdict] of [
    ['boot', /is valid/],
    ['boat', /is (not |in)valid/],
  ]) {
    const hash = createHash('sha256').update(message).digest('hex');
    await explorer.open(`prime?${new URLSearchParams({ op: 'verify', x, y, r, s, hash })}`);
    await explorer.expectCorrect();
    await expect(explorer.result).toHaveText(verdict);
  }
});
