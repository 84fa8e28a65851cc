import { SERIAL } from '#testing/own-modules';
import { ExplorerPage } from '../fixtures';
import { ChartObject } from '../fixtures/chart';
import { runJson } from '../fixtures/command-line';
import { EditorPage, productFunction } from '../fixtures/editor-page';
import { WITH_TOOLS } from './contents';
import { expect, expectAccessible, test } from './fixtures';

test.skip(!WITH_TOOLS, "The browser's tools are made by npm run test:full.");

const SYNTHESIS = { timeout: 500_000 };
const DOWNLOAD = /^Download the tools \(\d+ MB\)$/;
const LOST_REQUEST = /Failed to load resource/;

const UNSHIPPED = {
  ckm: { width: 27, threshold: 4, stages: 3 },
  ffcp: { curve: 'sect131r1', segments: 3, threshold: 7, op: 'kp' },
  // Its tables are for a wider field than the RTL's default parameters.
  ladder: { curve: 'sect131r1', segments: 4, stages: 4 },
  quad: { poly: '29,2,0', 'curve-a': 5, 'curve-b': 7, threshold: 3 },
  fap: { curve: 'K-163', digit: 13, multipliers: 3 },
  rsd: { curve: 'P-192', block: 16 },
};

async function downloadTools(explorer) {
  await explorer.page.getByRole('button', { name: DOWNLOAD }).click();
  await explorer.idle();
}

const lutsOf = (explorer) =>
  explorer.costs
    .getByRole('row', { name: /Area in LUTs/ })
    .getByRole('cell')
    .last();

test('a point that is not shipped gives what the command line gives, for every core', async ({
  explorer,
  page,
}) => {
  for (const [index, [core, settings]] of Object.entries(UNSHIPPED).entries()) {
    await explorer.open(`${core}?${new URLSearchParams(settings)}`);
    if (index === 0) {
      await expectAccessible(page);
      await downloadTools(explorer);
    }
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    const { result, cycles } = await runJson('run', core, ...flags);
    await explorer.expectCorrect();
    await expect(explorer.cycles).toHaveText(String(cycles));
    await expect(page.getByText(/lint warning/)).toHaveCount(0);
    for (const value of [result.value, result.x, result.y].filter(Boolean))
      await expect(explorer.result).toContainText(value);
  }
});

test('the tools come only when asked for, and their download can be cancelled or fail', async ({
  explorer,
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(LOST_REQUEST);
  const asked = [];
  host.alter = (path, content) => (asked.push(path), content);
  await explorer.open('ckm?width=27&threshold=9');
  await expect(page.getByRole('button', { name: DOWNLOAD })).toBeVisible();
  expect(asked.filter((path) => path.startsWith('tools/'))).toEqual([]);

  host.alter = (path, content) =>
    path.startsWith('tools/clang') ? new Promise(() => {}) : content;
  await page.getByRole('button', { name: DOWNLOAD }).click();
  await expect(page.getByRole('progressbar', { name: 'Download of the tools' })).toHaveAttribute(
    'value',
    /^0\.0/,
  );
  await explorer.click('Cancel');

  host.alter = (path, content) =>
    path.startsWith('tools/clang') ? content.subarray(0, 1000) : content;
  await downloadTools(explorer);
  await expect(explorer.alert).toContainText('broke off');

  host.alter = (_, content) => content;
  await downloadTools(explorer);
  await explorer.expectCorrect();
});

test('a browser that refuses to store the tools still builds, and says so', async ({
  explorer,
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await explorer.open('ckm?width=27&threshold=9');
  await page.getByRole('button', { name: DOWNLOAD }).click();
  await expect(page.getByText(/refuses to store/)).toBeVisible();
  await explorer.idle();
  await explorer.expectCorrect();
});

test('a student writes a multiplier, sees it fail, mends it and gets its LUTs, with the network off', async ({
  explorer,
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(LOST_REQUEST);
  await explorer.open('ckm?width=27&threshold=9');
  await downloadTools(explorer);
  await page.waitForLoadState('networkidle');
  host.stop();
  await page.reload();
  await explorer.idle();
  await explorer.expectCorrect();

  const editor = new EditorPage(explorer);
  await editor.newModule({ Field: 'poly', Polynomial: '17,3,0' });
  await expect(explorer.verdict).toContainText('Mismatch');
  await editor.replace('a & b', 'product(a, b)');
  await expect(editor.findings).toContainText(/my_mul.sv:20.*product/);
  await editor.replace('endmodule', productFunction(17));
  await explorer.expectCorrect();
  await expect(lutsOf(explorer)).toHaveText(/^\d{3}$/, SYNTHESIS);
  const luts = await lutsOf(explorer).textContent();

  await page.reload();
  await explorer.idle();
  await explorer.expectCorrect();
  await expect(lutsOf(explorer)).toHaveText(luts);
});

test('a variant needs no tools until its hardware differs, and then stands beside the original', async ({
  explorer,
  page,
}) => {
  await explorer.open('ladder?curve=toy5');
  const editor = new EditorPage(explorer);
  await editor.makeVariant('ladder.ucode', 'Mine');
  await editor.replace('# ', '# Only a comment. ');
  await explorer.expectCorrect();

  await explorer.control('File').selectOption({ label: 'ladder_alu.sv' });
  await editor.replace('endmodule', '  logic spare;\nendmodule');
  await explorer.stage.locator('..').locator('..').getByRole('button', { name: DOWNLOAD }).click();
  await explorer.idle();
  await explorer.expectCorrect();
  await expect(editor.findings).toContainText(/ladder_alu.sv:\d+.*spare/);
  const chart = ChartObject.named(page, 'Area against latency');
  const areas = async () =>
    (await chart.savedRows())
      .filter(({ origin }) => origin === 'synthesised')
      .map(({ lut6 }) => lut6);
  await expect(lutsOf(explorer)).toHaveText(/^\d+$/, SYNTHESIS);
  // The logic is the same, so the areas are too, once both are from the same Yosys.
  const luts = Number(await lutsOf(explorer).textContent());
  await expect.poll(areas, SYNTHESIS).toEqual([luts, luts]);
});

test('Yosys confirms a design of ours, and the answers of the budget search', async ({
  explorer,
  page,
}) => {
  await explorer.open('ckm?width=27&threshold=9');
  await downloadTools(explorer);
  await explorer.click('Confirm with Yosys');
  await expect(lutsOf(explorer)).toHaveText(/\d/, SYNTHESIS);
  await expect(explorer.costs.locator('..')).toContainText(/Synthesised by\s*Yosys 0\.70/);
  const { synthesised } = await runJson(...'cost ckm --width 27 --threshold 9 --synth'.split(' '));
  const luts = Number(await lutsOf(explorer).textContent());
  expect(Math.abs(luts / synthesised.lut6 - 1)).toBeLessThan(0.03);

  await explorer.open('space?design=ckm&width=8&maxLuts=200');
  const fastest = page.getByRole('region', { name: 'Fastest within the budget' });
  await expect(fastest.getByRole('listitem')).toContainText(
    Array(3).fill(/synthesised\s*Fits/),
    SYNTHESIS,
  );
});

test('dropped files and a link make designs', async ({ explorer, page, browser }) => {
  await explorer.open();
  await explorer.drop({ 'serial.v': SERIAL });
  await explorer.set('It does', 'mul');
  await explorer.enter(page.getByRole('dialog').getByLabel('Field', { exact: true }), 'toy11');
  await explorer.click('Add');
  await downloadTools(explorer);
  await explorer.click('Open the design');
  await explorer.expectCorrect();

  const reader = new ExplorerPage(await browser.newPage());
  await reader.page.goto(await new EditorPage(explorer).sharedLink());
  await downloadTools(reader);
  await reader.expectCorrect();
  await expect(reader.result).toHaveText(await page.getByTestId('result').textContent());
  await reader.page.close();
});

test('a tool or a model that hangs or runs out of memory is stopped, and the page lives on', async ({
  explorer,
  page,
}) => {
  await page.clock.install();
  await explorer.open();
  const editor = new EditorPage(explorer);
  await editor.newModule({ Field: 'toy11' });
  await downloadTools(explorer);
  const expectStop = async (old, text, reason, busy) => {
    await editor.typeOver(old, text);
    if (busy) {
      await expect(page.getByText(busy)).toBeVisible();
      const isStoppedLater = () => page.clock.runFor(5000).then(() => explorer.alert.isVisible());
      await expect.poll(isStoppedLater, { intervals: [200] }).toBe(true);
    }
    await expect(explorer.alert).toContainText(reason, { timeout: 150_000 });
    await expect(explorer.verdict).toContainText('Stale');
    await explorer.click('Undo');
    await expect(explorer.verdict).toContainText('Mismatch');
  };
  const billionTimes = (type) =>
    [...'ijk'].map((name) => `for (${type} ${name} = 0; ${name} < 1000; ${name}++)`).join(' ');
  await expectStop(
    'endmodule',
    `function automatic int spin(); spin = 0; ${billionTimes('int')} spin++; endfunction
     localparam int Spin = spin();
     endmodule`,
    'Verilator was stopped at its limit of 120 s',
    /Loading the model/,
  );
  await expectStop(
    'endmodule',
    `${billionTimes('genvar')} wire w = 0; endmodule`,
    /2 GB of memory/,
  );
  await expectStop(
    'result <= a & b;',
    'begin logic [10:0] t, n; n = 0; for (t = a; t != 0; t = t * t | b) n = n * b + t; result <= n; end',
    'in one cycle',
    /Simulating/,
  );
});

test('the arithmetic of a core is proved with the tools', async ({ explorer, page }) => {
  await explorer.open(`ckm?${new URLSearchParams(UNSHIPPED.ckm)}`);
  await downloadTools(explorer);
  await explorer.click('Prove for all inputs');
  await expect(page.getByRole('dialog')).toContainText('Proved, for all operands.', SYNTHESIS);
});
