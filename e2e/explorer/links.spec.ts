import { expect, test } from '../fixtures';

test('a link holds every setting, and Back and Forward work', async ({ explorer, page }) => {
  await explorer.open('ladder?curve=TOY5&k=2&cycle=20');
  expect(explorer.query()).toMatchObject({ v: '1', curve: 'toy5', op: 'kp', stages: '3', x: '5' });
  await expect(explorer.cycle).toHaveText('20');
  await explorer.showPanel('Datapath');
  await explorer.press('ArrowRight');
  await explorer.set('Scalar k', '3');
  await expect(explorer.result).toHaveText('x 17 y 17');
  await expect(explorer.cycle).toHaveText('21');

  await page.goBack();
  await explorer.idle();
  await expect(explorer.result).toHaveText('x 1c y 1e');
  await expect(explorer.control('Scalar k')).toHaveValue('2');
  await page.goForward();
  await explorer.idle();
  await expect(explorer.result).toHaveText('x 17 y 17');

  await explorer.click('Share');
  await expect(page.getByLabel('Link to exactly this view')).toHaveValue(page.url());
  await page.reload();
  await explorer.idle();
  await expect(explorer.cycle).toHaveText('21');
  await expect(page.getByRole('tab', { name: 'Datapath', selected: true })).toBeVisible();
});

test('a damaged link says what is wrong, and offers the nearest thing', async ({ explorer }) => {
  const damaged = {
    'ladder?curve=toy5&k=2&multipliers=0': 'multipliers must be a whole number from 1 to 3',
    'ladder?curve=toy5&k=<b>%zz': '<b>',
    'ladder?curve=toy5&v=7': 'version "7"',
    'ladde?curve=toy5': 'no page "ladde"',
  };
  for (const [link, cause] of Object.entries(damaged)) {
    await explorer.open(link);
    await expect(explorer.alert).toContainText(cause);
    await explorer.click('Open the nearest valid link');
    await explorer.expectCorrect();
    await expect(explorer.control('Field')).toHaveValue('toy5');
  }
  await explorer.open('ladder?curve=toy5&cycle=99999&panel=nothing');
  await expect(explorer.page.getByText('This run has no cycle "99999"')).toBeVisible();
  await explorer.expectCorrect();
});

test('an embedded link shows one view and the transport', async ({ explorer, page }) => {
  await explorer.open('ladder?curve=toy5&cycle=20&embed=curve');
  await expect(page.getByRole('banner')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Curve', exact: true })).toBeVisible();
  await expect(explorer.waveforms).toHaveCount(0);
  await explorer.click('Step forward');
  const full = page.getByRole('link', { name: 'Open in Curvescope' });
  await expect(full).toHaveAttribute('href', /^(?!.*embed).*cycle=21/);
});
