/** Cycles a second in the browser, natively and in Icarus, taken in turn so that noise hits all alike. */
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { sources } from '#testing';
import { geometricMean, median } from '../statistics';
import { icarusMeter } from './icarus';
import { nativeCompilers, nativeMeter } from './native';
import { loadSubject, presetsNamed, type Meter, type Subject } from './subjects';

const ROUNDS = 7;
const MEASURE_MS = 250;
/** Icarus takes long to start, so it sits out most rounds. */
const ICARUS_EVERY = 3;
const ICARUS_MS = 2000;
const LONG_RUN_CYCLES = 1000;

async function startWorker(page: Page): Promise<void> {
  const entryPoints = [fileURLToPath(new URL('worker.ts', import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  await page.evaluate((script) => {
    globalThis.worker = new Worker(URL.createObjectURL(new Blob([script])));
  }, outputFiles[0].text);
}

function browserMeter(page: Page, kind: string, subject: Subject): Meter {
  const { coreId, settings, models, stimulus, run } = subject;
  const data = { coreId, settings, models, stimulus, sources, cycles: run.totalCycles };
  return async (milliseconds) => {
    const { speed, outputs, error } = await page.evaluate(
      (message) =>
        new Promise((answered) => {
          globalThis.worker.addEventListener('message', (event) => answered(event.data), {
            once: true,
          });
          globalThis.worker.postMessage(message);
        }),
      [kind, data, milliseconds],
    );
    assert.ifError(error);
    if (outputs) assert.deepEqual(outputs, subject.outputs, `${kind} disagrees on ${subject.name}`);
    return speed;
  };
}

async function measurePreset(page: Page, subject: Subject) {
  const { gcc, clang } = await nativeCompilers();
  const [gccMeter, clangMeter, icarus] = await Promise.all([
    nativeMeter(gcc, subject),
    nativeMeter(clang, subject),
    icarusMeter(subject),
  ]);
  const meters = {
    chromium: browserMeter(page, 'chromium', subject),
    page: browserMeter(page, 'page', subject),
    traces: browserMeter(page, 'traces', subject),
    gcc: gccMeter,
    clang: clangMeter,
    icarus,
  };
  const speeds = Object.fromEntries(Object.keys(meters).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, meter] of Object.entries(meters)) {
      if (name !== 'icarus') speeds[name].push(await meter(MEASURE_MS));
      else if (round % ICARUS_EVERY === 0) speeds[name].push(await meter(ICARUS_MS));
    }
  }
  const medians = Object.entries(speeds).map(([name, values]) => [
    name,
    Number(median(values).toPrecision(3)),
  ]);
  return { name: subject.name, cycles: subject.run.totalCycles, ...Object.fromEntries(medians) };
}

export async function measureSpeed(page: Page, names?: string[]) {
  await startWorker(page);
  const presets = [];
  for (const preset of presetsNamed(names)) {
    console.error(`Measuring ${preset.name}…`);
    presets.push(await measurePreset(page, await loadSubject(preset)));
  }
  const againstNative = presets.map(({ chromium, gcc, clang }) => chromium / Math.max(gcc, clang));
  const long = presets.filter(({ cycles }) => cycles >= LONG_RUN_CYCLES);
  const ladder = presets.find(({ name }) => name === 'ladder');
  const ratios = {
    chromiumToGcc: geometricMean(presets.map(({ chromium, gcc }) => chromium / gcc)),
    chromiumToFasterNative: geometricMean(againstNative),
    chromiumToFasterNativeWorst: Math.min(...againstNative),
    pageToChromium: geometricMean(long.map(({ page, chromium }) => page / chromium)),
    pageToChromiumWorst: Math.min(...presets.map(({ page, chromium }) => page / chromium)),
    tracesToPage: geometricMean(presets.map(({ traces, page }) => traces / page)),
    tracesToPageWorst: Math.min(...presets.map(({ traces, page }) => traces / page)),
    pageToIcarusLadder: ladder && ladder.page / ladder.icarus,
  };
  return { presets, ratios };
}

/** The page's first pass on another model of the default ladder, as a share of that on the shipped one. */
export async function speedAgainstShipped(page: Page, base64: string): Promise<number> {
  await startWorker(page);
  const subject = await loadSubject(presetsNamed(['ladder'])[0]);
  const meters = [{ ...subject, models: { signals: base64 } }, subject].map((each) =>
    browserMeter(page, 'page', each),
  );
  const speeds = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, meter] of meters.entries()) speeds[index].push(await meter(MEASURE_MS));
  }
  return median(speeds[0]) / median(speeds[1]);
}
