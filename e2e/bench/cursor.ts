/** How long the waveforms take to follow a step, a zoom and a seek, on the production build. */
import type { Page } from '@playwright/test';
import { idle } from '../fixtures/explorer-page';
import { LONG_RUN, rendererMegabytes } from '../fixtures/long-run';
import { onProductionPage } from './production';

const RUNS = {
  'ladder, B-163': 'ladder?curve=B-163',
  'ladder, B-571': 'ladder?curve=B-571',
  'ffcp, B-163, CKM only': 'ffcp?op=kp&curve=B-163&segments=8&variant=ckm-only',
  'ffcp, B-409, CKM only': LONG_RUN,
};
const REPEATS = 100;

type Action = 'step' | 'zoom' | 'pan' | 'seek';

/** From the event until the narration is that of the cursor's cycle and the frame is painted. */
const TIME_ACTION = `async (action, repeats) => {
  const find = (id) => document.querySelector('[data-testid=' + id + ']');
  const plot = find('wave-plot');
  const { left, width } = plot.getBoundingClientRect();
  const wheel = (delta) =>
    plot.dispatchEvent(new WheelEvent('wheel', { ...delta, clientX: left + width / 2, cancelable: true }));
  const press = (key) => dispatchEvent(new KeyboardEvent('keydown', { key }));
  const nextTask = () => new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(null);
  });
  const last = Number(document.querySelector('[role=slider][aria-valuemax]').ariaValueMax);
  const times = [];
  for (let index = 0; index < repeats; index++) {
    const outwards = index < repeats / 2;
    let act = () => press(outwards ? 'ArrowRight' : 'ArrowLeft');
    if (action === 'zoom') act = () => wheel({ deltaY: outwards ? -20 : 20 });
    if (action === 'pan') act = () => wheel({ deltaX: outwards ? 20 : -20 });
    if (action === 'seek') {
      press('g');
      await nextTask();
      await new Promise(requestAnimationFrame);
      const field = document.querySelector('[aria-label="Go to cycle"]');
      field.value = Math.floor(((index * 0.618) % 1) * last);
      act = () => field.form.requestSubmit();
    }
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    act();
    await nextTask();
    const shown = () => find('narration').textContent.startsWith('Cycle ' + find('cycle').textContent + ' ');
    while (!shown()) await new Promise((done) => setTimeout(done));
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}`;

async function percentile95(page: Page, action: Action): Promise<number> {
  const times: number[] = await page.evaluate(`(${TIME_ACTION})('${action}', ${REPEATS})`);
  await idle(page);
  return Number(times[Math.floor(0.95 * times.length)].toFixed(1));
}

async function seconds(page: Page, action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  await idle(page);
  return Number(((performance.now() - start) / 1000).toFixed(1));
}

await onProductionPage(async (page, url) => {
  const table: Record<string, Record<string, number>> = {};
  for (const [name, link] of Object.entries(RUNS)) {
    await page.goto('about:blank');
    await page.goto(`${url}#/${link}&cycle=500&embed=waveforms`);
    await idle(page);
    table[name] = {
      cycles: Number(await page.getByRole('slider').getAttribute('aria-valuemax')),
      'step, ms': await percentile95(page, 'step'),
      'pan, ms': await percentile95(page, 'pan'),
      'seek, ms': await percentile95(page, 'seek'),
      'first fit, s': await seconds(page, () => page.keyboard.press('0')),
      'zoom, ms': await percentile95(page, 'zoom'),
      MB: Math.round(await rendererMegabytes(page.context().browser()!)),
    };
  }
  console.log('Milliseconds are 95th percentiles.');
  console.table(table);
});
