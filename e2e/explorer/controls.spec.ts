import { createECDH } from 'node:crypto';
import { expect, test } from '../fixtures';

test('the first visit shows a five-segment product, and steps through it', async ({ explorer }) => {
  await explorer.open();
  await explorer.expectCorrect();
  await expect(explorer.control('Field')).toHaveValue('sect113r1');
  await expect(explorer.control('Segments')).toHaveValue('5');
  await expect(explorer.control('Pipeline stages')).toHaveValue('1');
  await expect(explorer.cycles).toHaveText('17');
  await expect(explorer.result).toHaveText(/^[\da-f]{29}$/);
  await expect(explorer.narration).toContainText('The 23-bit multiplier');

  const opening = Number(await explorer.cycle.textContent());
  const sentence = await explorer.narration.textContent();
  await explorer.press('ArrowRight');
  await expect(explorer.cycle).toHaveText(String(opening + 1));
  await expect(explorer.narration).not.toHaveText(sentence!);
  await explorer.click('Step back');
  await expect(explorer.narration).toHaveText(sentence!);

  await explorer.press('Home');
  await explorer.press('ArrowLeft');
  await expect(explorer.cycle).toHaveText('0');
  await explorer.press('End');
  const last = Number(await explorer.cycle.textContent());
  await explorer.seek(last - 2);
  await explorer.click('Play');
  await expect(explorer.cycle).toHaveText(String(last));
  await expect(explorer.button('Play')).toBeVisible();
});

test('costs follow a dragged slider, and letting go runs it', async ({ explorer, page }) => {
  await explorer.open();
  const before = { costs: await explorer.costs.textContent(), width: explorer.query().width };
  const box = (await explorer.control('Segments').boundingBox())!;
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 3 });
  await expect(explorer.costs).not.toHaveText(before.costs!);
  await expect(explorer.cycles).toHaveText('17');
  await page.mouse.up();
  await explorer.idle();
  await expect(explorer.cycles).toHaveText('47');
  await explorer.expectCorrect();
  expect([before.width, explorer.query().width]).toEqual(['23', '15']);
});

test('a typed scalar gives the public key of OpenSSL', async ({ explorer }) => {
  const key = createECDH('sect163r2');
  key.setPrivateKey('0123456789abcdef', 'hex');
  const [, x, y] = /^040(.{41})0(.{41})$/.exec(key.getPublicKey('hex'))!;
  await explorer.open('ladder');
  await explorer.set('Scalar k', '01:23:45:67:89:AB:CD:EF');
  await expect(explorer.result).toHaveText(`x ${x} y ${y}`);
  await explorer.set('Scalar k', '0');
  await expect(explorer.result).toHaveText('The point at infinity');
  await explorer.click('Random inputs');
  await explorer.expectCorrect();
  await expect(explorer.result).toContainText('x ');
});

test('bad input names its cause, and keeps the run and the text', async ({ explorer }) => {
  await explorer.open('ladder?curve=toy5&k=2');
  await explorer.set('Scalar k', 'fff');
  await expect(explorer.alert).toContainText('wider than the 5-bit field');
  await expect(explorer.control('Scalar k')).toHaveValue('fff');
  await expect(explorer.result).toHaveText('x 1c y 1e');

  await explorer.set('Field', 'sect163r2');
  await explorer.expectCorrect();
  expect(explorer.query().k).toBe('fff');
  await explorer.set('Field', 'toy5');
  await expect(explorer.page.getByText('It is back at its default')).toBeVisible();

  await explorer.set('Point x', '1c');
  await expect(explorer.alert).toContainText('not on the curve');
  await explorer.set('Point y', '1e');
  await explorer.set('Scalar k', '1');
  await explorer.expectCorrect();
  await expect(explorer.result).toHaveText('x 1c y 1e');

  await explorer.set('Segments', 8);
  await expect(explorer.alert).toContainText(/segments/i);
  await expect(explorer.result).toHaveText('x 1c y 1e');
});

test('a preset sets hardware and inputs at once', async ({ explorer }) => {
  await explorer.open('ckm');
  await explorer.control('Preset').selectOption({ label: 'Ernst: 4 bits, by hand' });
  await explorer.idle();
  // (x³ + x² + 1)(x² + x + 1) = x⁵ + x + 1
  await expect(explorer.result).toHaveText('23');
  await expect(explorer.control('Width')).toHaveValue('4');
});

test('several scalars give several results', async ({ explorer, page }) => {
  await explorer.open('fap?curve=toy11&processors=2&digit=4&k=1');
  await explorer.click('Add a scalar');
  await explorer.set('Scalar 2', '0');
  await explorer.expectCorrect();
  await expect(explorer.result).toHaveText('x 009 y 636');
  await expect(page.getByRole('group', { name: 'Value', exact: true })).toContainText('infinity');
  expect(explorer.query().k).toBe('1,0');
});

test('an own program is assembled, run and reported as such', async ({ explorer, page }) => {
  await explorer.open('rsd?k=5');
  await explorer.click('Edit');
  const editor = page.getByRole('textbox', { name: 'Program text' });
  await editor.fill('INI\nHOP');
  await explorer.click('Run program');
  await expect(explorer.alert).toContainText(/line 2/i);
  await expect(editor).toContainText('HOP');

  await editor.fill('INI\nWPA\nFIN');
  await explorer.click('Run program');
  await expect(explorer.verdict).toHaveText('Your program does not compute k·P');
  await expect(explorer.result).toContainText(explorer.query().x);
  await explorer.set('Program', 'balanced');
  await explorer.expectCorrect();
  await expect(editor).toContainText('XPA');
});
