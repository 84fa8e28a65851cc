import { ticks } from 'd3';
import { BASELINE_PX, scaleOf, type Surface, type Viewport } from '#draw';
import type { Column } from './columns';
import type { KeyStep } from './key-steps';

const TICK_SPACING_PX = 44;
const MIN_GAPPED_PX = 5;
const MIN_DIGIT_PX = 9;
const PEAK_ALPHA = 0.3;

export function flipTicks(top: number, height: number): number[] {
  return ticks(0, top, Math.max(1, height / TICK_SPACING_PX)).filter(Number.isInteger);
}

export function drawGrid({ context, width, height, token }: Surface, top: number): void {
  context.fillStyle = token('--grid');
  for (const tick of flipTicks(top, height)) {
    context.fillRect(0, Math.round(height * (1 - tick / top)), width, 1);
  }
}

/** A column of several cycles is solid up to their mean, and pale up to their peak. */
export function drawColumns(surface: Surface, columns: readonly Column[], top: number): void {
  const { context, height, token } = surface;
  context.fillStyle = token('--unit-storage');
  for (const isPeak of [true, false]) {
    context.globalAlpha = isPeak ? PEAK_ALPHA : 1;
    for (const { left, right, max, sum, cycles } of columns) {
      const length = (height * (isPeak ? max : sum / cycles)) / top;
      const gap = right - left >= MIN_GAPPED_PX ? 1 : 0;
      context.fillRect(left + gap, height - length, right - left - gap, length);
    }
  }
}

/** Each step's key bit: a 1 is dark and a 0 is light, with its digit wherever that fits. */
export function drawKeyBits(surface: Surface, steps: readonly KeyStep[], viewport: Viewport): void {
  const { context, width, height, token } = surface;
  const x = scaleOf(viewport, width);
  context.font = `600 11px ${token('--font-mono')}`;
  context.textAlign = 'center';
  for (const { start, end, bit } of steps) {
    const [left, right] = [Math.max(x(start), 0), Math.min(x(end), width)];
    if (right <= left) continue;
    const gap = right - left >= MIN_GAPPED_PX ? 1 : 0;
    context.fillStyle = token(bit ? '--unit-control' : '--unit-control-soft');
    context.fillRect(left + gap, 0, right - left - gap, height);
    if (right - left < MIN_DIGIT_PX) continue;
    context.fillStyle = token(bit ? '--surface' : '--text');
    context.fillText(String(bit), (left + right + gap) / 2, height / 2 + BASELINE_PX);
  }
}
