import { createECDH } from 'node:crypto';
import { expect, expectAccessible, test } from '../fixtures';

function opensslX(k: number): string {
  const ecdh = createECDH('prime256v1');
  ecdh.setPrivateKey(k.toString(16).padStart(64, '0'), 'hex');
  return ecdh.getPublicKey('hex').slice(2, 66);
}

test('the panels follow one doubling through the units', async ({ explorer }) => {
  const { stage, narration } = explorer;
  await explorer.open('rsd?k=2&cycle=0&panel=multiplier');
  await expect(explorer.result).toContainText(opensslX(2));

  await explorer.click('Next product');
  await explorer.click('Iteration 11');
  await expect(narration).toContainText('x1y3 enters the Karatsuba pipeline');
  await expect(stage.locator('[data-stage][data-state=busy]')).toHaveCount(10);
  await expectAccessible(explorer.page);

  await explorer.showPanel('Reduction');
  await expect(stage.locator('[data-term][data-state=waiting]')).toHaveCount(12);
  await explorer.seek(Number(await explorer.cycle.textContent()) + 16);
  await expect(narration).toContainText('term 1 of 11');
  await expect(stage.locator('[data-term][data-state=busy]')).toHaveCount(2);

  await explorer.showPanel('Divider');
  await explorer.click('Next division');
  await expect(stage).toContainText('B: 256 bits');
  await explorer.seek(Number(await explorer.cycle.textContent()) + 340);
  await expect(stage).toContainText('A: 0 bits');
  await expect(stage).toContainText('B: 1 bit');
});

test('a sum is shown as digits and as the integer that they stand for', async ({ explorer }) => {
  await explorer.open('rsd?op=sub&a=5&b=c&panel=digits');
  await expect(explorer.stage.locator('[data-signal="u_adder.total"] title')).toHaveText('−7');
  await expect(explorer.result).toContainText('fffffffffffffffffffffff8');
});

test('the balanced program hides the shape of an addition, but not the key', async ({
  explorer,
}) => {
  await explorer.open('rsd?k=d&program=balanced&panel=leaks&cycle=1500');
  await expect(explorer.stage.locator('[data-mnemonic]')).toHaveText([
    /^XPD\d{3}21$/,
    /^XPA\d{3}2$/,
    /^XPD\d{3}40$/,
    /^XPD\d{3}21$/,
  ]);
  await explorer.showPanel('Power');
  await expect(explorer.stage).toContainText('They do not hide the key');
});

test('a person’s program is assembled, run and told from a fault', async ({ explorer, page }) => {
  await explorer.open('rsd?k=5&panel=program');
  const editor = page.getByRole('textbox', { name: 'Program text' });

  await editor.fill('WPA\nWPX');
  await explorer.click('Run program');
  await expect(explorer.stage).toContainText('Line 2 of the program: "WPX" is not an instruction');

  await editor.fill('WPA\nWPD\nWPA\nFIN');
  await explorer.click('Run program');
  await expect(explorer.result).toContainText(opensslX(3));
  await expect(explorer.verdict).toHaveText('Your program does not compute k·P');
});
