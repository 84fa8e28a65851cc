import { expect, expectAccessible, test } from '../fixtures';

test('the addition chain follows the inversion, and leads to any of its entries', async ({
  explorer,
  page,
}) => {
  await explorer.open('quad?curve=toy11&cascade=2&op=inv&a=2&panel=chain');
  await explorer.expectCorrect();
  // 1/x = x^10 + x modulo x^11 + x^2 + 1.
  await expect(explorer.result).toContainText('402');
  const chain = page.getByRole('group', { name: 'Addition chain' });
  const entries = chain.getByRole('button');
  await expect(entries).toHaveCount(4);

  await explorer.click('Go to the inversion');
  await expect(entries.nth(0)).toHaveAttribute('aria-current', 'step');
  // x^3 is 8.
  await expect(explorer.stage).toContainText('= 008.');
  await explorer.press('ArrowRight');
  await expect(entries.nth(1)).toHaveAttribute('aria-current', 'step');

  await entries.nth(2).click();
  await explorer.idle();
  await expect(entries.nth(2)).toHaveAttribute('aria-current', 'step');
  await expect(explorer.narration).toContainText('a pass through 1 quad');
  await expectAccessible(page);
});
