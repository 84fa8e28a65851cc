/** How soon the page answers. Times are taken inside the page, up to the frame that shows the answer. */
import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configureCore, sources } from '#testing';
import {
  buildModel,
  compilationOf,
  designArguments,
  runTool,
  withScratchFolder,
  writeFiles,
} from '#tools';
import { ExplorerPage } from '../fixtures/explorer-page';
import { LONG_RUN, rendererMegabytes } from '../fixtures/long-run';
import { median, percentile } from './statistics';

const SHORTER_RUN = 'ffcp?op=kp&curve=B-409';
const VIEW_KEYS = ['-', '-', 'Shift+ArrowRight', '+', '+', 'Shift+ArrowLeft'];
/** Twenty designs, so that each of the timed changes opens one that the page has not seen. */
const DESIGNS = [1, 2, 3, 4].flatMap((segments) =>
  [2, 3, 4, 5, 6].map((stages) => ({ curve: 'B-233', segments, stages })),
);
const SAMPLES = 100;
const SEEKS = 30;
const SAVES = 5;

/** Plain text, because the TypeScript loader would add helpers to a function that the page lacks. */
const IN_PAGE = `
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  window.textOf = (id) => document.querySelector('[data-testid=' + id + ']')?.textContent ?? '';
  window.painted = () => new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(null);
  });
  window.timed = async (act, isDone = () => true) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    act();
    await painted();
    while (!isDone()) { await new Promise(requestAnimationFrame); await painted(); }
    return performance.now() - start;
  };
  window.showsCursor = () =>
    textOf('narration').startsWith('Cycle ' + textOf('cycle') + ' ') &&
    document.querySelector('[data-testid=wave-plot] canvas[aria-busy=false]') !== null;
  window.press = (name) => dispatchEvent(new KeyboardEvent('keydown', {
    key: name.replace('Shift+', ''),
    shiftKey: name.startsWith('Shift+'),
  }));
  window.relink = (changes) => {
    const [path, text] = location.hash.split('?');
    const query = new URLSearchParams(text);
    for (const name in changes) query.set(name, changes[name]);
    location.hash = path + '?' + query;
  };`;

async function repeat(
  count: number,
  measure: (index: number) => Promise<number>,
): Promise<number[]> {
  const times = [];
  for (let index = 0; index < count; index++) times.push(await measure(index));
  return times;
}

/** What the page holds on to, without its garbage. */
async function collectedMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return rendererMegabytes(page.context().browser());
}

async function stepping(explorer: ExplorerPage) {
  const { page } = explorer;
  await explorer.open('ladder');
  const key = (name: string, isDone = 'undefined') =>
    page.evaluate<number>(`timed(() => press('${name}'), ${isDone})`);
  const steps = await repeat(SAMPLES, (index) =>
    key(index < SAMPLES / 2 ? 'ArrowRight' : 'ArrowLeft', 'showsCursor'),
  );
  const zooms = await repeat(SAMPLES, (index) => key(VIEW_KEYS[index % VIEW_KEYS.length]));
  return { stepMs: percentile(steps, 0.95), zoomOrPanMs: percentile(zooms, 0.95) };
}

async function seeking(explorer: ExplorerPage, link: string) {
  const { page } = explorer;
  await explorer.open('ckm');
  await page.evaluate('longTasks.length = 0');
  await explorer.open(link);
  const cycles = Number(
    await page.getByRole('slider', { name: 'Position in the run' }).getAttribute('aria-valuemax'),
  );
  const times = await repeat(SEEKS, async (index) => {
    const cycle = Math.floor(cycles * (((index + 1) * 0.618034) % 1));
    const arrived = `() => textOf('cycle') === '${cycle}' && showsCursor()`;
    const taken = await page.evaluate<number>(
      `timed(() => relink({ cycle: ${cycle} }), ${arrived})`,
    );
    await explorer.idle();
    return taken;
  });
  const longestTaskMs = await page.evaluate<number>('Math.max(0, ...longTasks)');
  const megabytes = await rendererMegabytes(page.context().browser());
  const megabytesCollected = await collectedMegabytes(page);
  return { cycles, seekMs: percentile(times, 0.95), megabytes, megabytesCollected, longestTaskMs };
}

async function changing(explorer: ExplorerPage) {
  const { page } = explorer;
  async function change(index: number): Promise<number> {
    const { segments, stages } = DESIGNS[index % DESIGNS.length];
    const taken = await page.evaluate<number>(`{
      const before = textOf('cycles');
      const changed = () => textOf('cycles') !== before && showsCursor();
      timed(() => relink(${JSON.stringify({ segments, stages })}), changed);
    }`);
    await explorer.idle();
    return taken;
  }
  // The models are built first, as they would be on the hosted site.
  for (const settings of DESIGNS) {
    await buildModel((await configureCore('ladder', settings)).design.hardware(), sources);
  }
  await explorer.open('ladder?curve=B-233&stages=1');
  const times = await repeat(20, change);
  const megabytesAfter20 = await collectedMegabytes(page);
  await repeat(180, change);
  const changeMs = {
    median: median(times),
    p95: percentile(times, 0.95),
    slowest: Math.max(...times),
  };
  return { changeMs, megabytesAfter20, megabytesAfter200: await collectedMegabytes(page) };
}

async function cleanVerilatorBuildMs(): Promise<number> {
  const hardware = (await configureCore('ladder')).design.hardware();
  const compilation = await compilationOf(hardware, sources);
  return withScratchFolder(async (cwd) => {
    await writeFiles(cwd, compilation.files);
    const start = performance.now();
    await runTool(
      'verilator_bin',
      [
        '--cc',
        '--exe',
        '--main',
        '--build',
        '-j',
        '0',
        '-Wno-fatal',
        ...designArguments(compilation),
      ],
      { cwd },
    );
    return performance.now() - start;
  });
}

/** From a save of the file to the waveforms of its new run. */
async function timeSave({ page }: ExplorerPage, path: string): Promise<number> {
  // A name that the cache has never seen.
  const edit = `  wire edit_${Date.now()};\nendmodule`;
  writeFileSync(path, readFileSync(path, 'utf8').replace('endmodule', edit));
  const start = performance.now();
  const shown = `document.body.textContent.includes('The RTL changed') && showsCursor()`;
  await page.waitForFunction(shown, null, { timeout: 0 });
  return performance.now() - start;
}

async function savingLadder(explorer: ExplorerPage, rtl: string) {
  await explorer.open('ladder');
  const path = join(rtl, 'lib/field_multiplier.sv');
  const original = readFileSync(path, 'utf8');
  const saveMs = await timeSave(explorer, path);
  await explorer.page.goto('about:blank');
  writeFileSync(path, original);
  return { saveMs, cleanVerilatorBuildMs: await cleanVerilatorBuildMs() };
}

async function savingModule(explorer: ExplorerPage, examples: string) {
  await explorer.open('my-mul');
  const times = await repeat(SAVES, async () => {
    const taken = await timeSave(explorer, join(examples, 'gf_mul.v'));
    await explorer.click('Dismiss');
    return taken;
  });
  return { moduleSaveMs: { median: median(times), slowest: Math.max(...times) } };
}

/** `rtl` and `examples` are the copies that the page's server watches. */
export async function measureResponsiveness(
  newPage: () => Promise<Page>,
  { rtl, examples }: { rtl: string; examples: string },
) {
  async function inFreshPage(measure) {
    const page = await newPage();
    await page.addInitScript(IN_PAGE);
    // Yosys would take a processor from what is being timed.
    await page.route('**/api/synthesis', (route) => route.fulfill({ body: '{"result":null}\n' }));
    return measure(new ExplorerPage(page)).finally(() => page.close());
  }
  return {
    ...(await inFreshPage(stepping)),
    ...(await inFreshPage(changing)),
    ...(await inFreshPage((explorer) => savingLadder(explorer, rtl))),
    ...(await inFreshPage((explorer) => savingModule(explorer, examples))),
    longRuns: [
      await inFreshPage((explorer) => seeking(explorer, SHORTER_RUN)),
      await inFreshPage((explorer) => seeking(explorer, LONG_RUN)),
    ],
  };
}
