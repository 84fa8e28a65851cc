/** How long the design space takes to follow a dragged control, on the production build. */
import type { Locator, Page } from '@playwright/test';
import { idle } from '../fixtures/explorer-page';
import { median, percentile } from './statistics';

const LINK =
  '#/space?design=ladder&curve=B-163&colour=segments' +
  '&vary-ladder=segments,stages,multipliers,method,cascade';
const STEPS = 120;
/** Notes when the last points came, from the start of the page's loading. */
const WATCH_MARKS = `new MutationObserver(() => (window.drawnMs = performance.now()))
  .observe(document, { subtree: true, attributeFilter: ['data-marks'] })`;

/**
 * Moves a slider to and fro, one step a frame. Each time runs from the input event until the
 * browser has laid out and painted that frame.
 */
async function drag(slider: Locator, from: number, to: number): Promise<number[]> {
  const span = to - from;
  const values = Array.from({ length: STEPS }, (_, i) => to - Math.abs((i % (2 * span)) - span));
  return slider.evaluate(async (input: HTMLInputElement, steps) => {
    const taken: number[] = [];
    for (const value of steps) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      input.valueAsNumber = value;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((painted) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = painted;
        port2.postMessage(null);
      });
      taken.push(performance.now() - start);
    }
    return taken;
  }, values);
}

async function timeUntilIdle(page: Page, action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  await page.waitForFunction(`document.documentElement.dataset.idle === 'false'`);
  await idle(page);
  return performance.now() - start;
}

export async function measureChart(page: Page) {
  await page.addInitScript(WATCH_MARKS);
  const openMs = await timeUntilIdle(page, () => page.goto(`./${LINK}`));
  const drawnMs = await page.evaluate<number>('drawnMs');
  const points = Number(await page.locator('[data-marks]').getAttribute('data-marks'));
  const slider = (name: string): Locator => page.getByRole('slider', { name, exact: true });
  const dragged = async (name: string, from: number, to: number) => {
    const times = await drag(slider(name), from, to);
    return { medianMs: median(times), p95Ms: percentile(times, 0.95) };
  };
  const stages = await dragged('Pipeline stages', 1, 6);
  const budget = await dragged('Most LUTs, slider', 80, 199);
  await slider('Most LUTs, slider').fill('200');
  // A parameter that the chart holds fixed needs new estimates for every point.
  const heldParameterMs = await timeUntilIdle(page, () => slider('Threshold').fill('12'));
  return { points, drawnMs, openMs, stages, budget, heldParameterMs };
}
