import { scaleOf, type Surface, type Viewport } from '#draw';
import { LEAK_THRESHOLD } from '#leakage';
import { leaks } from './t-test';

const MIN_GAPPED_PX = 5;
/** Higher peaks would flatten the band that matters. They, and an infinite t, end at the edge. */
const MOST_T = 50;

/** The scale runs from minus this to this. */
export function reachOf(t: Float64Array): number {
  const peak = t.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  return Math.min(Math.max(1.05 * peak, 2 * LEAK_THRESHOLD), MOST_T);
}

export function drawT(surface: Surface, t: Float64Array, viewport: Viewport, reach: number): void {
  const { context, width, height, token } = surface;
  const x = scaleOf(viewport, width);
  const y = (value: number): number =>
    (height / 2) * (1 - Math.max(-1, Math.min(1, value / reach)));
  context.fillStyle = token('--surface-sunken');
  context.fillRect(0, y(LEAK_THRESHOLD), width, y(-LEAK_THRESHOLD) - y(LEAK_THRESHOLD));

  const end = Math.min(Math.ceil(viewport.to), t.length);
  for (let cycle = Math.floor(viewport.from); cycle < end;) {
    const left = Math.floor(x(cycle));
    let [low, high] = [0, 0];
    for (; cycle < end && Math.floor(x(cycle)) === left; cycle++)
      [low, high] = [Math.min(low, t[cycle]), Math.max(high, t[cycle])];
    const room = Math.max(Math.floor(x(cycle)) - left, 1);
    for (const value of [low, high]) {
      context.fillStyle = token(leaks(value) ? '--bad' : '--border-strong');
      const top = y(Math.max(value, 0));
      context.fillRect(
        left,
        top,
        room - Number(room >= MIN_GAPPED_PX),
        y(Math.min(value, 0)) - top,
      );
    }
  }
  context.fillStyle = token('--text');
  for (const line of [LEAK_THRESHOLD, -LEAK_THRESHOLD])
    context.fillRect(0, Math.round(y(line)), width, 1);
}

/** The highest peak within `radius` cycles that passes the line, or else the cycle itself. */
export function peakNear(t: Float64Array, cycle: number, radius: number): number {
  let best = cycle;
  const last = Math.min(cycle + radius, t.length - 1);
  for (let each = Math.max(cycle - radius, 0); each <= last; each++)
    if (leaks(t[each]) && Math.abs(t[each]) > Math.abs(t[best] ?? 0)) best = each;
  return best;
}
