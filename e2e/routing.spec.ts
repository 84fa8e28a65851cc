import { execSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { expect, expectAccessible, test } from './fixtures';
import { ChartObject } from './fixtures/chart';

/** With a cold cache, nextpnr has to be fetched and run. */
const ROUTING = { timeout: 600_000 };
const MAIN_CHART = 'Time against 6-input LUTs';

const shell = (line: string): string =>
  execSync(line, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });

test('a preset has its routed clock, and the critical path lights up', async ({
  explorer,
  page,
}) => {
  const { routed } = JSON.parse(shell('npm run -s cli -- cost ffcp --route --json'));
  await explorer.open('ffcp');
  const onFpga = page.getByRole('region', { name: 'On FPGA' });
  await expect(onFpga).toContainText(`${Math.round(routed.fmaxMHz)} MHz`);
  await expect(onFpga).toContainText(`${routed.luts.toLocaleString('en')} of 83,640`);

  await explorer.click('Show the critical path in the datapath');
  const lit = page.locator('[data-block][data-critical=true]');
  await expect(lit).toContainText(['Operand A', 'Accumulator', 'CKM', 'Pattern', 'Add and reduce']);
  await expectAccessible(page);

  const bar = page.getByRole('region', { name: 'Critical path' });
  await bar.getByRole('button', { name: routed.criticalPath.to }).click();
  const lines = page.locator('[data-line][data-critical=true]');
  await expect(lines.first()).toContainText(routed.criticalPath.to.split('.').at(-1));
  await expect(lines.first()).toBeInViewport();

  // The path is that of one design.
  await explorer.set('Segments', 6);
  await expect(bar).toBeHidden();
  await expect(lines).toHaveCount(0);
});

test('a button routes for the chosen part, and no other part borrows the result', async ({
  explorer,
  page,
}) => {
  test.setTimeout(ROUTING.timeout);
  await page.route('**/api/routings/*', (route) => route.fulfill({ json: [] }));
  await explorer.open('ckm?width=5');
  const onFpga = page.getByRole('region', { name: 'On FPGA' });
  await onFpga.getByLabel('Part').selectOption('ECP5-25');
  await explorer.click('Place and route');
  await expect(onFpga).toContainText(/routed.*\d+ MHz.* of 24,288/, ROUTING);
  const chart = ChartObject.named(page, 'Area against latency');
  await expect(chart.legend).toContainText('Routed');

  await onFpga.getByLabel('Part').selectOption('ECP5-45');
  await expect(onFpga).toContainText('estimated');
  await expect(chart.legend).not.toContainText('Routed');
});

test('routing can be stopped, and a failure is explained', async ({ explorer, page }) => {
  await page.route('**/api/routings/*', (route) => route.fulfill({ json: [] }));
  await page.route(/api\/routing$/, () => {});
  await explorer.open('ckm?width=5');
  await explorer.click('Place and route');
  await explorer.click('Stop routing');
  await page.route(/api\/routing$/, (route) =>
    route.fulfill({ body: '{"error":{"message":"nextpnr ran out of memory."}}\n' }),
  );
  await explorer.click('Place and route');
  await expect(explorer.costs.getByRole('status')).toContainText('nextpnr ran out of memory.');
});

test('a budget with a time says "Fits" only after routing', async ({ explorer, page }) => {
  test.setTimeout(ROUTING.timeout);
  await page.route('**/api/routings/*', (route) => route.fulfill({ json: [] }));
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/api\/routing$/, (route) => released.then(() => route.continue()));
  await explorer.open('space?design=ckm&width=6&fpga-part=ecp5-25k');
  await explorer.set('Most time, µs', '0,1');
  await expect(page.getByRole('alert')).toContainText('such as 20 or 7.5');
  await explorer.set('Most time, µs', '0.1');
  const smallest = page.getByRole('region', { name: 'Smallest within the budget' });
  const answer = smallest.getByRole('listitem').first();
  await expect(answer).toContainText(/synthesised\s*Routing…/, ROUTING);
  await expect(smallest).not.toContainText('Fits');
  release();
  await expect(answer).toContainText(/routed on the ECP5-25.*Fits/, ROUTING);
  expect(parseFloat(await answer.locator('b').innerText())).toBeLessThanOrEqual(0.1);
});

test('saved files name their origins, and the command that makes each row', async ({
  explorer,
  page,
}) => {
  test.setTimeout(ROUTING.timeout);
  shell('npm run -s cli -- sweep ffcp --route');
  await explorer.open('space?design=ffcp&curve=sect113r1&op=mul&vary-ffcp=segments&hide=fap');
  const chart = ChartObject.named(page, MAIN_CHART);
  const caption = /data-layer="caption">(.*)/
    .exec(await chart.save('SVG'))![1]
    .replace(/<[^>]*>/g, '');
  for (const words of [/Yosys \d/, /nextpnr \d/, /ECP5-85 of speed grade 8/, /Left out: whatever/])
    expect(caption).toMatch(words);

  const rows = await chart.savedRows();
  for (const { command, ...row } of [5, 7].map((segments) =>
    rows.find((each) => each.segments === segments)!,
  )) {
    const options = { header: true, dynamicTyping: true, skipEmptyLines: true };
    expect(row).toMatchObject(Papa.parse<object>(shell(String(command)), options).data[0]);
  }
  expect(await chart.save('LaTeX')).toMatch(
    / & routed & .* % .* sweep ffcp .* --route --device ecp5-85k\n/,
  );

  await explorer.open('space?view=published');
  const harb = /Harb.*“High-performance Pipelined FPGA/;
  expect(await readFile(await explorer.export('Published results as CSV'), 'utf8')).toMatch(harb);
  expect(await readFile(await explorer.export('Published results as LaTeX'), 'utf8')).toMatch(harb);
});
