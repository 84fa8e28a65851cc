/** Scales and ticks: from the units of a scene to pixels. */
import { format, scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3';
import type { Size } from '#ui';
import type { Axis, Mark, Scene, Zoom } from './scene';

export type Scale = ScaleContinuousNumeric<number, number>;

export const MARGIN = { top: 10, right: 18, bottom: 38, left: 60 };
/** Keeps the outermost marks clear of the frame, as a share of the axis. */
const PADDING = 0.06;

export interface PlacedMark {
  readonly mark: Mark;
  readonly left: number;
  readonly top: number;
}

/** Pixels are counted from the top left corner of the plot, inside the margins. */
export interface Layout extends Size {
  readonly x: Scale;
  readonly y: Scale;
  /** Only those in view. */
  readonly marks: readonly PlacedMark[];
}

export function isOnAxis(axis: Axis, value: number): boolean {
  return Number.isFinite(value) && !(axis.log && value <= 0);
}

type Interval = [min: number, max: number];

function extentsOf(scene: Scene): { x: Interval; y: Interval } {
  const across: Interval = [Infinity, -Infinity];
  const up: Interval = [Infinity, -Infinity];
  const lines = (scene.lines ?? []).map(({ points }) => points);
  for (const positions of [scene.marks, scene.callouts ?? [], ...lines]) {
    for (const { x, y } of positions) {
      if (!isOnAxis(scene.x, x) || !isOnAxis(scene.y, y)) continue;
      if (x < across[0]) across[0] = x;
      if (x > across[1]) across[1] = x;
      if (y < up[0]) up[0] = y;
      if (y > up[1]) up[1] = y;
    }
  }
  return { x: across, y: up };
}

function domainOf(axis: Axis, [min, max]: Interval): Interval {
  if (min > max) return [1, 10];
  if (axis.log) {
    const factor = Math.max((max / min) ** PADDING, 1.05);
    return [min / factor, max * factor];
  }
  const from = axis.tight ? min : Math.min(0, min);
  const padding = (max - from || Math.abs(max) || 1) * PADDING;
  return [from === 0 && !axis.tight ? 0 : from - padding, max + padding];
}

/** @param ends where the two ends of the unzoomed domain lie. */
function scaleOf(axis: Axis, extent: Interval, ends: number[], range: number[]): Scale {
  const make = (domain: number[], pixels: number[]): Scale =>
    axis.log ? scaleLog(domain, pixels) : scaleLinear(domain, pixels);
  return make(range.map(make(domainOf(axis, extent), ends).invert), range);
}

/** The same mapping as the scale's, several times quicker over thousands of marks. */
function projectionOf(axis: Axis, scale: Scale): (value: number) => number {
  const { log } = axis;
  const [from, to] = log ? scale.domain().map(Math.log) : scale.domain();
  const [start, end] = scale.range();
  const slope = (end - start) / (to - from);
  return (value) => start + slope * ((log ? Math.log(value) : value) - from);
}

export function layOut(scene: Scene, outer: Size, zoom: Zoom): Layout {
  const width = Math.max(1, outer.width - MARGIN.left - MARGIN.right);
  const height = Math.max(1, outer.height - MARGIN.top - MARGIN.bottom);
  const extents = extentsOf(scene);
  const x = scaleOf(scene.x, extents.x, [zoom.x * width, (zoom.x + zoom.k) * width], [0, width]);
  const y = scaleOf(scene.y, extents.y, [(zoom.y + zoom.k) * height, zoom.y * height], [height, 0]);
  const [leftOf, topOf] = [projectionOf(scene.x, x), projectionOf(scene.y, y)];
  const marks: PlacedMark[] = [];
  for (const mark of scene.marks) {
    const left = leftOf(mark.x);
    const top = topOf(mark.y);
    const inView = left >= -1 && left <= width + 1 && top >= -1 && top <= height + 1;
    if (inView) marks.push({ mark, left, top });
  }
  return { width, height, x, y, marks };
}

const withPrefix = format('.4~s');
const plain = format(',.4~r');

/** Thousands are written in one way all along an axis. */
function labelled(values: number[]): { value: number; label: string }[] {
  const large = values.some((value) => value >= 10_000);
  return values.map((value) => ({
    value,
    label: large && value >= 1000 ? withPrefix(value) : plain(value),
  }));
}

/** The leading digits that a logarithmic axis labels, from crowded to sparse. */
const LOG_STEPS = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];

function logTicks([min, max]: number[], count: number): number[] {
  const first = Math.floor(Math.log10(min));
  const decades = Array.from({ length: Math.log10(max) - first + 1 }, (_, i) => 10 ** (first + i));
  const candidates = LOG_STEPS.map((steps) =>
    decades
      .flatMap((decade) => steps.map((step) => step * decade))
      .filter((value) => value >= min && value <= max),
  );
  if (candidates[0].length < 4) return scaleLinear([min, max], [0, 1]).ticks(count);
  return candidates.find(({ length }) => length <= count + 1) ?? candidates[LOG_STEPS.length - 1];
}

/** @param gap the least distance between two labels, in pixels. */
export function ticksOf(axis: Axis, scale: Scale, gap: number): { at: number; label: string }[] {
  const length = Math.max(...scale.range());
  const count = Math.max(3, Math.min(10, Math.floor(length / gap / 1.4)));
  const automatic = (): number[] =>
    axis.log ? logTicks(scale.domain(), count) : scale.ticks(count);
  const ticks = axis.ticks ?? labelled(automatic());
  const kept: { at: number; label: string }[] = [];
  for (const { value, label } of ticks) {
    const at = scale(value);
    const clear = kept.every((other) => Math.abs(other.at - at) >= gap * 0.6);
    if (clear && at >= -0.5 && at <= length + 0.5) kept.push({ at, label });
  }
  return kept;
}

const REACH = 18;

/** Of marks equally near, the one on top. */
export function markNear(layout: Layout, left: number, top: number): PlacedMark | undefined {
  let nearest: PlacedMark | undefined;
  let least = REACH;
  for (const placed of layout.marks) {
    const distance = Math.hypot(placed.left - left, placed.top - top);
    if (distance <= least) [nearest, least] = [placed, distance];
  }
  return nearest;
}
