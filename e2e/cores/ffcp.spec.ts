import { expect, expectAccessible, test } from '../fixtures';

test('the five-segment product explains its one stall', async ({ explorer }) => {
  await explorer.open('ffcp?cycle=36');
  await explorer.expectCorrect();
  await expect(explorer.cycles).toHaveText('17');
  await expect(explorer.narration).toContainText('stall');

  await explorer.press('ArrowRight');
  await expect(explorer.narration).toContainText('offsets 4 and 5');
});

test('the cycles of k·P add up, beside those of the paper', async ({ explorer, page }) => {
  await explorer.open('ffcp?op=kp&panel=cycles&cycle=0');
  await explorer.expectCorrect();
  const basic = page.getByRole('rowgroup', { name: 'Basic coprocessor' });
  const total = async (row: RegExp) =>
    (await basic.getByRole('row', { name: row }).getByRole('cell').last().innerText()).replace(
      /\D/g,
      '',
    );
  const cycles = (await explorer.cycles.innerText()).replace(/\D/g, '');

  expect(await total(/This run/)).toBe(cycles);
  expect(await total(/^Ours at 2.67 cycles a byte/)).toBe('132683');
  expect(await total(/^Paper/)).toBe('130200');
  expect(await total(/Up to the cursor/)).toBe('0');
  await explorer.press('End');
  expect(await total(/Up to the cursor/)).toBe(cycles);
  await expect(page.getByRole('rowgroup', { name: 'Software only' })).toContainText('4,752,000');
  await expectAccessible(page);
});
