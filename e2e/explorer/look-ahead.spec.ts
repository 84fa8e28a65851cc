import { configureCore, runCore, sources } from '#testing';
import { buildModel } from '#tools';
import { expect, test } from '../fixtures';

test('the next design along a slider is ready, and another choice is not mistaken for it', async ({
  explorer,
  page,
}) => {
  const settings = (stages: number) => ({ curve: 'toy5', stages });
  await buildModel((await configureCore('ladder', settings(3))).design.hardware(), sources);
  await explorer.open('ladder?curve=toy5&stages=1');
  await explorer.set('Pipeline stages', 2);

  const asked: number[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('api/model')) asked.push(request.postDataJSON().parameters.stages);
  });
  for (const stages of [3, 2, 3, 1, 2]) {
    await explorer.set('Pipeline stages', stages);
    await explorer.expectCorrect();
    const { report } = await runCore('ladder', settings(stages));
    await expect(explorer.cycles).toHaveText(String(report.cycles));
  }
  expect(asked).toEqual([]);
});
