import { expect, test } from '../fixtures';

test("the ladder's time is the same for every key, unless it follows the paper", async ({
  explorer,
}) => {
  const cyclesOf = async (query: string): Promise<number> => {
    await explorer.open(`ladder?curve=toy5&${query}`);
    await explorer.expectCorrect();
    return Number(await explorer.cycles.textContent());
  };
  expect(await cyclesOf('k=1')).toBe(await cyclesOf('k=15'));
  expect(await cyclesOf('k=7&schedule=paper')).toBe(
    (await cyclesOf('k=1&schedule=paper')) + 2 * 14,
  );
});

test('the schedule has a lane for each stage, and the sentence names the key bit', async ({
  explorer,
}) => {
  await explorer.open('ladder?curve=toy5&k=10&cycle=8');
  await expect(explorer.narration).toContainText('Key bit 4 is 1');
  await expect(explorer.stage).toContainText('Stage 3');
  await explorer.open('ladder?curve=toy5&k=13');
  await expect(explorer.result).toContainText(/infinity/i);
});
