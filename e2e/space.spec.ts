import { execFileSync } from 'node:child_process';
import { expect, expectAccessible, PHONE, test } from './fixtures';
import { ChartObject } from './fixtures/chart';

const FFCP_PRODUCTS = 'space?design=ffcp&curve=sect113r1&op=mul&vary-ffcp=segments,stages';
const MAIN_CHART = 'Time against 6-input LUTs';
/** With a cold cache, Yosys has to run. */
const SYNTHESIS = { timeout: 300_000 };

function commandLine(line: string): string {
  const args = ['run', '-s', 'cli', '--', ...line.split(' ')];
  return execFileSync('npm', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
}

test.describe('beside the run', () => {
  test('the estimate comes at once and Yosys confirms it', async ({ explorer, page }) => {
    const { estimated, synthesised } = JSON.parse(commandLine('cost ckm --synth --json'));
    await explorer.open('ckm');
    const luts = explorer.costs.getByRole('row', { name: /Look-up tables/ }).getByRole('cell');
    await expect(luts).toHaveText([estimated, synthesised].map(({ lut6 }) => String(lut6)));
    await expect(explorer.costs).toContainText(synthesised.criticalPath.to);

    const chart = ChartObject.named(page, 'Area against latency');
    await chart.plot.press('End');
    const [, method, stages] = /method (\w+).*stages (\d)/.exec(await chart.plot.innerText())!;
    await chart.plot.press('Enter');
    await explorer.idle();
    await expect(explorer.control('Method')).toHaveValue(method);
    await expect(explorer.control('Pipeline stages')).toHaveValue(stages);
    await explorer.expectCorrect();
  });

  test('the figures follow a slider before it is let go', async ({ explorer, page }) => {
    await explorer.open('ckm');
    const flipFlops = explorer.costs.getByRole('row', { name: /^Flip-flops/ }).getByRole('cell');
    await expect(flipFlops.first()).toHaveText('129');
    const { x, y, width, height } = (await explorer.control('Pipeline stages').boundingBox())!;
    await page.mouse.move(x + 6, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2);
    await expect(flipFlops.first()).not.toHaveText('129');
    expect(explorer.query().stages).toBe('1');
  });

  test('a failed synthesis is explained, and the estimate stays', async ({ explorer, page }) => {
    await page.route('**/api/syntheses/*', (route) => route.fulfill({ json: [] }));
    await page.route(/api\/synthesis\b/, (route) =>
      route.fulfill({ body: '{"error":{"message":"Yosys ran out of memory."}}\n' }),
    );
    await explorer.open('ckm');
    await expect(explorer.costs.getByRole('status')).toContainText('Yosys ran out of memory.');
    const flipFlops = explorer.costs.getByRole('row', { name: /^Flip-flops/ }).getByRole('cell');
    await expect(flipFlops).toHaveText(['129', '–']);
  });

  test('a pinned design is compared on the same inputs', async ({ explorer, page }) => {
    await explorer.open('ladder?curve=toy5&k=b');
    const cycles = Number(await explorer.cycles.innerText());
    await explorer.click('Pin to compare');
    await explorer.set('Pipeline stages', 1);
    await explorer.costs.getByRole('link', { name: 'Compare' }).click();
    await explorer.idle();

    const parameters = page.getByRole('table', { name: 'Differences in parameters' });
    await expect(parameters.getByRole('cell')).toHaveText(['3', '1']);
    const computation = page.getByRole('row', { name: /^Computation/ }).getByRole('cell');
    await expect(computation.first()).toHaveText(String(cycles));
    await expect(explorer.control('k (hex)')).toHaveValue('b');
    const totals = page.getByRole('row', { name: /^Latency/ }).getByRole('cell');
    for (const [index, role] of ['pinned', 'chosen'].entries()) {
      const run = page.getByRole('region', { name: `Run of the ${role} design` });
      await expect(run).toContainText(`${await totals.nth(index).innerText()} total cycles`);
      await expect(run).toContainText('Squarer');
    }
  });
});

test.describe('the full page', () => {
  test('exports what `sweep` prints, and a picture', async ({ explorer, page }) => {
    await page.route('**/api/syntheses/*', (route) => route.fulfill({ json: [] }));
    await explorer.open(`${FFCP_PRODUCTS}&hide=fap`);
    const chart = ChartObject.named(page, MAIN_CHART);
    expect(await chart.save('CSV')).toBe(commandLine('sweep ffcp --segments 2..8 --stages 1..4'));
    const svg = await chart.save('SVG');
    for (const text of ['Area (6-input LUTs)', 'Time (µs)', 'Pareto front'])
      expect(svg).toContain(text);
    expect(svg).not.toContain('var(');
    await expect((await chart.showTable()).getByRole('link', { name: 'Open' })).toHaveCount(28);
  });

  test('keeps axes, colour and zoom in the link; a click opens', async ({ explorer, page }) => {
    await explorer.open(FFCP_PRODUCTS);
    await explorer.set('Up', 'totalCycles');
    await explorer.set('Colour', 'stages');
    await page.getByLabel('Across: log scale').uncheck();
    const chart = ChartObject.named(page, 'Total cycles against 6-input LUTs');
    const unzoomed = await chart.ring().boundingBox();
    await page.mouse.move(unzoomed!.x - 20, unzoomed!.y);
    await page.mouse.wheel(0, -400);
    await explorer.idle();
    const zoomed = await chart.ring().boundingBox();
    expect(zoomed!.x).toBeGreaterThan(unzoomed!.x + 10);

    await page.reload();
    await explorer.idle();
    await expect(chart.legend).toContainText('Pipeline stages: 1');
    await expect(page.getByLabel('Across: log scale')).not.toBeChecked();
    expect((await chart.ring().boundingBox())!.x).toBeCloseTo(zoomed!.x, 0);
    await chart.clickOn(chart.ring());
    await expect(explorer.cycles).toHaveText('17');
  });

  test('says that a design fits a budget only after synthesis', async ({ explorer, page }) => {
    await explorer.open('space?design=ckm&width=8');
    await explorer.set('Most LUTs', 1);
    const fastest = page.getByRole('region', { name: 'Fastest within the budget' });
    await expect(fastest).toContainText('No design was found');
    await explorer.set('Most LUTs', 200);
    const finalists = fastest.getByRole('listitem');
    await expect(finalists).toContainText(Array(3).fill(/synthesised\s*Fits/), SYNTHESIS);
    for (const text of await finalists.allInnerTexts()) {
      expect(Number(/(\d+) LUTs/.exec(text)![1])).toBeLessThanOrEqual(200);
    }
  });

  test('shows published results as printed and like for like', async ({ explorer, page }) => {
    await explorer.open(
      'space?design=ladder&curve=B-163&published=1&vary-ladder=stages&hide=ffcp,fap,quad',
    );
    const { legend } = ChartObject.named(page, MAIN_CHART);
    await expect(legend).toContainText(/Harb et al\., B-163, in 6-input LUTs .*Virtex-7/);
    await expect(legend).toContainText('Like for like');
    await explorer.showPanel('Published');
    await expect(page.getByRole('tabpanel').getByRole('heading')).toHaveCount(5);
    await expect(page.getByRole('row', { name: /Virtex-7.* 226 / })).toContainText('2,480 cycles');
  });

  test('sweeps one parameter', async ({ explorer, page }) => {
    await explorer.open('space?view=sweeps&design=ffcp&sweep=segments');
    const table = await ChartObject.named(page, 'Total cycles against segments').showTable();
    const totals = (await table.locator('td:last-child').allInnerTexts()).map(Number);
    expect(totals.map((total) => total - totals[0] + 4)).toEqual([4, 7, 11, 17, 25, 35, 47]);
  });

  test('names the fault in a link, and shows its text as text', async ({ explorer }) => {
    await explorer.open('space?design=ckm&ckm.stages=<b>9</b>&zoom=x&xAxis=y&maxLuts=-1');
    await expect(explorer.alert).toContainText(
      'stages must be a whole number from 1 to 6, not "<b>9</b>"',
    );
    await expect(explorer.control('Pipeline stages')).toHaveValue('1');
  });

  test('is accessible and fits a phone', async ({ explorer, page }) => {
    await explorer.open('space?design=ckm');
    for (const tab of ['Explore', 'Sweeps', 'Compare', 'Accuracy']) {
      await explorer.showPanel(tab);
      await expectAccessible(page);
    }
    await page.setViewportSize(PHONE);
    for (const tab of ['Explore', 'Sweeps', 'Compare', 'Published']) {
      await explorer.showPanel(tab);
      const { width } = (await page.getByRole('tabpanel').boundingBox())!;
      expect(await page.getByRole('tabpanel').evaluate((panel) => panel.scrollWidth)).toBe(width);
    }
  });
});
