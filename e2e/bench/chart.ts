/** How long the design space takes to follow a dragged control, on the production build. */
import type { Locator, Page } from '@playwright/test';
import { idle } from '../fixtures/explorer-page';
import { onProductionPage } from './production';

const LINK =
  '#/space?design=ladder&curve=B-163&colour=segments' +
  '&vary-ladder=segments,stages,multipliers,method,cascade';
const LEAST_POINTS = 5000;
const FRAME_MS = 1000 / 60;
const STEPS = 120;

/**
 * Moves a slider to and fro, one step a frame. Each time runs from the input event until the
 * browser has laid out and painted that frame.
 */
async function drag(slider: Locator, from: number, to: number): Promise<number[]> {
  const span = to - from;
  const values = Array.from({ length: STEPS }, (_, i) => to - Math.abs((i % (2 * span)) - span));
  const times: number[] = await slider.evaluate(async (input: HTMLInputElement, steps) => {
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
  return times.sort((a, b) => a - b);
}

async function timeUntilIdle(page: Page, action: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await action();
  await idle(page);
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

async function measure(page: Page, url: string): Promise<boolean> {
  const opening = await timeUntilIdle(page, () => page.goto(url + LINK));
  const points = Number(await page.locator('[data-marks]').getAttribute('data-marks'));
  console.log(`${points} points, estimated in ${opening}`);
  const slider = (name: string): Locator => page.getByRole('slider', { name, exact: true });

  let slowest = 0;
  for (const [name, from, to] of [
    ['Pipeline stages', 1, 6],
    ['Most LUTs, slider', 80, 199],
  ] as const) {
    const times = await drag(slider(name), from, to);
    const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)]);
    console.log(`${name}: median ${median.toFixed(1)} ms, 95th percentile ${high.toFixed(1)} ms`);
    slowest = Math.max(slowest, median);
  }
  await slider('Most LUTs, slider').fill('200');
  const held = await timeUntilIdle(page, () => slider('Threshold').fill('12'));
  console.log(`A held parameter, which needs new estimates: ${held}`);
  return points >= LEAST_POINTS && slowest <= FRAME_MS;
}

const met = await onProductionPage(measure);
console.log(`${LEAST_POINTS} points within ${FRAME_MS.toFixed(1)} ms: ${met ? 'met' : 'missed'}`);
process.exitCode = met ? 0 : 1;
