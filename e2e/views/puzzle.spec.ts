import { expect, expectAccessible, test } from '../fixtures';

test('the schedule puzzle is played by keyboard and scored against the optimum', async ({
  explorer,
  page,
}) => {
  await explorer.open('lessons');
  await page.getByRole('link', { name: 'Schedule puzzle' }).click();
  const puzzle = page.getByRole('region', { name: 'Schedule puzzle' });
  await explorer.idle();
  const status = puzzle.getByRole('status');
  const play = async (labels: string) => {
    for (const label of labels.split(' ')) await explorer.button(`Product ${label}`).press('Enter');
  };

  await play('4 0');
  await expect(status).toContainText('0 has to wait');
  await play('34 3 234');
  await expect(status).toContainText('Getting from 3 to 234 takes 2 cycles');
  await expect(puzzle.locator('[data-stall]')).toHaveCount(1);
  await expectAccessible(page);
  await play('23 1234 01234 0123 123 2 12 012 01 1 0');
  await expect(status).toContainText('Your order takes 18 cycles, and the best takes 17.');

  await explorer.button('Start again').press('Space');
  await play('4 34 3');
  await explorer.button('Undo').press('Enter');
  await play('234 3 23 1234 01234 0123 123 2 12 012 01 1 0');
  await expect(status).toHaveText('Your order takes 17 cycles. No order is faster.');
  await expect(page.getByTestId('puzzle-tally')).toHaveText(
    '15 products + 1 stall + the last addition = 17 cycles',
  );
});
