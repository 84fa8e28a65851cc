/** Which cycles the lanes show, and the frames that go with them. */
import { quantile } from 'd3';
import { useMemo } from 'react';
import type { Schedule } from '#design';
import {
  clampViewport,
  shows,
  spanOf,
  useLinkKey,
  useShownRange,
  wholeRun,
  type Viewport,
} from '#draw';
import { useFrames, type RunHandle } from '#engine';
import { phaseAt } from '#sim';
import { patchLink, useBusy, useLinkState } from '#state';
import { formatCount } from '#ui';
import { operationsOf, typicalStay, utilisationOf, type Operation } from './operations';
import { twoLineWidth } from './wrap-label';

const MIN_SPAN = 3;
const MAX_SPAN = 1024;
const MAX_DEFAULT_SPAN = 480;
const BOX_WIDTHS = { min: 62, max: 90 };
const BOX_PADDING = 10;
const SAMPLE_CYCLES = 512;
const MAX_UTILISATION_CYCLES = 1024;
/** Requests are rounded to this, so that most steps need no new frames. */
const BATCH = 96;

function cycleWidthFor(operations: readonly Operation[]): number {
  const typical = typicalStay(operations);
  const widths = operations.flatMap(({ label, stays }) =>
    stays.some(({ start, end }) => end - start >= typical)
      ? [twoLineWidth(label) + BOX_PADDING]
      : [],
  );
  const box = Math.min(BOX_WIDTHS.max, Math.max(BOX_WIDTHS.min, quantile(widths, 0.75) ?? 0));
  // Long operations get wider boxes, which leaves the short ones between them visible.
  return box / typical ** 0.85;
}

/** The pixels a cycle at which most formulas of this run can be read. Null until known. */
export function useCycleWidth(run: RunHandle, schedule: Schedule): number | null {
  const from = Math.max(0, Math.floor((run.totalCycles - SAMPLE_CYCLES) / 2));
  const frames = useFrames(run, from, from + SAMPLE_CYCLES);
  return useMemo(() => frames && cycleWidthFor(operationsOf(schedule, frames)), [schedule, frames]);
}

export interface LaneWindow {
  readonly start: number;
  readonly span: number;
  /** Each is left out at its limit. */
  readonly zoomIn?: () => void;
  readonly zoomOut?: () => void;
}

/**
 * The cycles shown. The picture holds still until the cursor leaves it, and then starts with the
 * cursor's phase where that is near.
 * @param fitting how many cycles can be read in the room there is; null until that is known.
 */
export function useWindow(run: RunHandle, cycle: number, fitting: number | null): LaneWindow {
  const { totalCycles } = run;
  const key = useLinkKey('schedule-zoom');
  const [chosenSpan] = useLinkState('span');
  const widest = Math.min(MAX_SPAN, totalCycles + 1);
  const limit = (cycles: number): number =>
    Math.min(widest, Math.max(MIN_SPAN, Math.round(cycles)));
  const place = (from: number, span: number): Viewport =>
    clampViewport({ from, to: from + span }, wholeRun(totalCycles));

  function around(span: number): Viewport {
    const phaseStart = phaseAt(run.phases, cycle)?.start ?? 0;
    return place(cycle - phaseStart < 0.7 * span ? phaseStart : cycle - Math.floor(span / 4), span);
  }
  function fit(range: Viewport): Viewport {
    const whole = place(Math.round(range.from), limit(spanOf(range)));
    return shows(whole, cycle) ? whole : around(spanOf(whole));
  }

  const defaultSpan = limit(Number(chosenSpan) || Math.min(MAX_DEFAULT_SPAN, fitting ?? 0));
  const rules = { totalCycles, cycle, defaultSpan, around, fit };
  const shown = useShownRange(key, rules, fitting !== null);
  const span = spanOf(shown);
  const zoom = (factor: number) => (): void =>
    patchLink({ span: String(limit(span * factor)), [key]: undefined });
  return {
    start: shown.from,
    span,
    zoomIn: span > MIN_SPAN ? zoom(0.5) : undefined,
    zoomOut: span < widest ? zoom(2) : undefined,
  };
}

export interface Fetched {
  readonly operations: readonly Operation[];
  /** An operation that touches one of these edges may go on beyond it. */
  readonly edges: readonly number[];
}

/** With a margin on both sides, where the other ends of dependencies lie. */
export function useOperations(
  run: RunHandle,
  schedule: Schedule,
  start: number,
  span: number,
): Fetched {
  const from = Math.max(0, (Math.floor(start / BATCH) - 1) * BATCH);
  const to = Math.min(run.totalCycles + 1, (Math.ceil((start + span) / BATCH) + 1) * BATCH);
  const frames = useFrames(run, from, to);
  useBusy(frames?.[0]?.cycle !== from || frames.length !== to - from);
  return useMemo(() => {
    const first = frames?.[0]?.cycle ?? 0;
    return {
      operations: operationsOf(schedule, frames ?? []),
      edges: [first, first + (frames?.length ?? 0)].filter(
        (edge) => edge > 0 && edge <= run.totalCycles,
      ),
    };
  }, [run, schedule, frames]);
}

export interface Utilisation {
  readonly shares: ReadonlyMap<string, number>;
  /** The cycles that were counted, in words. */
  readonly period: string;
}

/** Over the phase that the cursor is in, or over a part of it where it is very long. */
export function useUtilisation(
  run: RunHandle,
  schedule: Schedule,
  cycle: number,
): Utilisation | null {
  const within = Math.max(0, Math.min(cycle, run.totalCycles - 1));
  const phase = phaseAt(run.phases, within) ?? { start: 0, end: run.totalCycles };
  const from = within - ((within - phase.start) % MAX_UTILISATION_CYCLES);
  const frames = useFrames(run, from, Math.min(phase.end, from + MAX_UTILISATION_CYCLES));
  return useMemo(() => {
    if (!frames?.length) return null;
    const first = frames[0].cycle;
    const counted = phaseAt(run.phases, first);
    const cycles = `${formatCount(frames.length)} ${frames.length === 1 ? 'cycle' : 'cycles'}`;
    const period =
      counted && counted.end - counted.start === frames.length
        ? `the ${cycles} of “${counted.label}”`
        : `the ${cycles} from ${formatCount(first)}`;
    return { shares: utilisationOf(schedule, frames), period };
  }, [run, schedule, frames]);
}
