import { expect, test } from '../fixtures';

test('a 4-bit product can be checked by hand, in any number of stages', async ({ explorer }) => {
  // (x³ + x² + 1)(x² + x + 1) = x⁵ + x + 1
  await explorer.open('ckm?width=4&a=d&b=7&cycle=2');
  await expect(explorer.result).toHaveText('23');
  await expect(explorer.narration).toContainText('9 AND gates');

  await explorer.set('Pipeline stages', 3);
  await explorer.expectCorrect();
  await expect(explorer.result).toHaveText('23');
  await expect(explorer.cycles).toHaveText('3');
});
