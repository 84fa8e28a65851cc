/** How soon the page answers. Times are taken inside the page, up to the frame that shows the answer. */
import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configureCore, sources } from '#testing';
import { buildModel } from '#tools';
import { ExplorerPage } from '../fixtures/explorer-page';
import { LONG_RUN, rendererMegabytes } from '../fixtures/long-run';
import { plainVerdictTimes } from './plain-verilator';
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
const LADDER_SAVES = 3;
const EDITED_FILE = 'lib/field_multiplier.sv';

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
  window.noticeOfEdit = () => new Promise((seen) => {
    const observer = new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      if (!added.some((node) => node.textContent.includes('The RTL changed'))) return;
      observer.disconnect();
      seen();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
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
  const { parameters: inLink } = await configureCore('ladder', { curve: 'B-233', stages: 1 });
  for (const changes of DESIGNS) {
    const { design } = await configureCore('ladder', { ...inLink, ...changes });
    await buildModel(design.hardware(), sources);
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

/** With a name that no cache has seen. */
const edited = (text: string): string =>
  text.replace('endmodule', `  wire unused_${Date.now()};\nendmodule`);

/** From a save of the file to the waveforms of its new run, and its verdict. */
async function timeSave(explorer: ExplorerPage, path: string): Promise<number> {
  const noticed = await explorer.page.evaluateHandle<object>('({ at: noticeOfEdit() })');
  writeFileSync(path, edited(readFileSync(path, 'utf8')));
  const start = performance.now();
  await noticed.evaluate(({ at }) => at);
  await explorer.page.waitForFunction('showsCursor()');
  const taken = performance.now() - start;
  await explorer.idle();
  return taken;
}

async function savingLadder(explorer: ExplorerPage, rtl: string) {
  await explorer.open('ladder');
  const path = join(rtl, EDITED_FILE);
  const original = readFileSync(path, 'utf8');
  const times = await repeat(LADDER_SAVES, () => timeSave(explorer, path));
  await explorer.page.goto('about:blank');
  writeFileSync(path, original);
  const plain = await plainVerdictTimes(EDITED_FILE, Array(LADDER_SAVES).fill(edited));
  return { verdictMs: { page: median(times), plainVerilator: median(plain) } };
}

async function savingModule(explorer: ExplorerPage, examples: string) {
  await explorer.open('my-mul');
  const times = await repeat(SAVES, () => timeSave(explorer, join(examples, 'gf_mul.v')));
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
