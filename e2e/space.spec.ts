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
    const luts = explorer.costs.getByRole('row', { name: /Area in LUTs/ }).getByRole('cell');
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
    const beside = ChartObject.named(page, 'Area against latency');
    const rows = await beside.savedRows();
    expect(rows).toHaveLength(await beside.markCount());
    expect(rows.filter(({ timeUs }) => !timeUs)).toEqual([]);
    expect(await beside.labelFaults()).toEqual([]);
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
    await page.route('**/api/routings/*', (route) => route.fulfill({ json: [] }));
    await explorer.open(`${FFCP_PRODUCTS}&hide=fap`);
    const chart = ChartObject.named(page, MAIN_CHART);
    const withoutLastColumn = (await chart.save('CSV')).replace(/,[^,\n]*$/gm, '');
    expect(withoutLastColumn).toBe(commandLine('sweep ffcp --segments 2..8 --stages 1..4'));

    await explorer.click('Zoom in');
    const svg = await chart.save('SVG');
    const saved = [...svg.matchAll(/<text[^>]*>([^<]+)/g)].map(([, text]) => text);
    const legend = await chart.legend.getByRole('listitem').allTextContents();
    expect(saved).toEqual([MAIN_CHART, ...(await chart.texts()), ...legend]);
    const marks = /data-layer="marks">(.*?)<\/g>/.exec(svg)![1].match(/<path/g);
    expect(marks).toHaveLength(await chart.figure.locator('[data-layer=marks] path').count());
    expect(svg).not.toMatch(/var\(|<image|<foreignObject/);

    const table = await chart.showTable();
    await table.getByRole('button', { name: 'Time (µs)' }).click();
    await explorer.idle();
    await page.reload();
    await expect(table.getByRole('link', { name: 'Open' })).toHaveCount(28);
    await expect(table.locator('[aria-sort=ascending]')).toHaveText('Time (µs)');
  });

  test('opens on the front and the presets, with all designs a click away', async ({
    explorer,
    page,
  }) => {
    // A released link to the tab on accuracy opens this one.
    await explorer.open('space?v=1&view=accuracy');
    await expect(page.getByRole('tab')).toHaveText(['Explore', 'Sweeps', 'Compare', 'Published']);
    const chart = ChartObject.named(page, MAIN_CHART);
    expect(await chart.markCount()).toBeLessThan(80);
    expect(await chart.texts()).toEqual(
      expect.arrayContaining(['Chosen', 'Double-and-add', 'Preset “Least area: 8 segments”']),
    );
    await expect(chart.legend).toContainText('Field coprocessor (FFCP)');
    expect(await chart.labelFaults()).toEqual([]);
    const best = await chart.savedRows();

    await page.getByRole('button', { name: /^All [\d,]+$/ }).click();
    await explorer.idle();
    expect(await chart.labelFaults()).toEqual([]);
    const all = await chart.savedRows();
    expect(all.length).toBeGreaterThan(2000);
    expect(all).toHaveLength(await chart.markCount());
    const unbeaten = all.filter(
      (row) => !best.some(({ lut6, timeUs }) => lut6! <= row.lut6! && timeUs! <= row.timeUs!),
    );
    expect(unbeaten).toEqual([]);

    await page.getByRole('button', { name: 'Best designs' }).click();
    await page.setViewportSize(PHONE);
    await explorer.idle();
    expect(await chart.labelFaults()).toEqual([]);
  });

  test('saves the fastest designs and their times with the chart', async ({ explorer, page }) => {
    await page.route('**/api/syntheses/*', (route) => route.fulfill({ json: [] }));
    // No synthesis ever answers, so the finalists stay as estimated.
    await page.route(/api\/synthesis\b/, () => {});
    await explorer.open('space?design=ladder&hide=ffcp,quad,fap&vary-ladder=stages&maxLuts=9000');
    const chart = ChartObject.named(page, MAIN_CHART);
    const fastest = page.getByRole('region', { name: 'Fastest within the budget' });
    const times = fastest.getByRole('listitem').locator('b');
    await expect(times).toHaveCount(3);
    const rows = await chart.savedRows();
    expect(rows).toHaveLength(await chart.markCount());
    const savedTimes = rows.map(({ timeUs }) => `${Number(Number(timeUs).toPrecision(3))} µs`);
    expect(savedTimes).toEqual(expect.arrayContaining(await times.allInnerTexts()));
    expect(await chart.texts()).toEqual(expect.arrayContaining(['Fastest', 'Budget 9,000']));
    expect(await chart.labelFaults()).toEqual([]);

    await explorer.set('Most LUTs', '9k');
    await expect(fastest).toContainText('Stale');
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

  test('sets published results beside ours only in the same units', async ({ explorer, page }) => {
    await explorer.open('space?design=ladder&curve=B-163&vary-ladder=stages&hide=ffcp,fap,quad');
    const published = async (title: string, ...columns: string[]) =>
      (await ChartObject.named(page, title).savedRows())
        .filter(({ source }) => source)
        .map((row) => columns.map((name) => row[name]));

    await page.getByLabel('Published results').check();
    const inCycles = 'Cycles against 6-input LUTs';
    // Järvinen and Skyttä have 45 results on this curve, all in ALMs.
    expect(await published(inCycles, 'lut6', 'cycles')).toEqual([
      ...[8900, 8409, 8417, 8437].map((luts) => [luts, 2480]),
      [3958, 4168],
      [4721, 4168],
      [9470, 1363],
      [22_039, 1591],
    ]);
    const note = page.getByTestId('published-note');
    await expect(note).toContainText('198 + 14t, for a scalar of t = 163 bits');
    await expect(note).toContainText('45 of the published results (Järvinen and Skyttä)');
    expect(await ChartObject.named(page, inCycles).labelFaults()).toEqual([]);

    await explorer.set('Up', 'timeUs');
    expect(await published(MAIN_CHART, 'source')).toEqual([]);
    await explorer.set('Up', 'delayNs');
    expect(await published('Logic delay against 6-input LUTs', 'source')).toEqual([]);

    await explorer.open(
      'space?design=ladder&curve=B-233&published=1&xAxis=lut4&hide=ffcp,fap,quad',
    );
    expect((await published('Cycles against 4-input LUTs', 'lut4')).flat()).toEqual([
      40_686, 39_303, 34_394, 36_970, 33_326, 35_805,
    ]);

    await explorer.open('space?design=ladder&curve=B-163&published=printed&hide=ffcp,fap,quad');
    expect(await published(inCycles, 'cycles', 'origin')).toContainEqual([
      226,
      'as printed, for a scalar of 2 bits',
    ]);
  });

  test('gives the papers’ own units their own tables and charts', async ({ explorer, page }) => {
    await explorer.open('space?view=published');
    const table = (name: string) => page.getByRole('region', { name: `${name}, as a table` });
    const harb = table('Harb et al., comparable');
    await expect(harb.getByRole('row', { name: /B-163.*Virtex-7 8,409/ })).toContainText('2,480');
    await expect(harb).not.toContainText(/MHz|µs|Slices/);
    await expect(table('Ernst et al., comparable')).not.toContainText('130,200');
    const parallel = table('Järvinen and Skyttä, comparable');
    await expect(parallel).not.toContainText(/ALM|LUT/);
    await expect(
      parallel.getByRole('row', { name: /1 multiplier, digit 11.*B-163/ }),
    ).toContainText(/21,645\s*15,848/);
    await page.getByText('All that the paper prints').nth(1).click();
    await expect(
      table('Harb et al., as printed').getByRole('row', { name: /Virtex-7.* 226 / }),
    ).toContainText('a scalar of 2 bits');
    const own = ChartObject.named(page, 'B-163: Routed time against ALMs');
    expect(await own.savedRows()).toContainEqual(
      expect.objectContaining({ 'Area (Stratix II ALMs)': 11_800, 'Routed time (µs)': 48.88 }),
    );

    await explorer.open('space?view=sweeps&study=fap.digit');
    const origins = async (title: string) =>
      new Set((await ChartObject.named(page, title).savedRows()).map(({ Origin }) => Origin));
    expect(await origins('6-input LUTs against digit size')).not.toContain('published');
    expect(await origins('Area × cycles against digit size')).not.toContain('published');
    expect(await origins('Cycles against digit size')).toEqual(new Set(['schedule', 'published']));
    expect(await origins('The paper: ALMs against digit size')).toEqual(new Set(['published']));
  });

  test('sweeps one parameter', async ({ explorer, page }) => {
    await explorer.open('space?view=sweeps&design=ffcp&sweep=segments');
    const table = await ChartObject.named(page, 'Total cycles against segments').showTable();
    const totals = (await table.locator('td:nth-child(3)').allInnerTexts()).map(Number);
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
    for (const tab of ['Explore', 'Sweeps', 'Compare', 'Published']) {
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
