/** Reading a few narrow signals over thousands of cycles, which whole frames would be too heavy for. */
import { useEffect, useState } from 'react';
import { ignoreInterruption, type RunHandle } from '#engine';
import { stretchValue, type Span } from '#sim';

/** Cycles `start` to `end - 1`, in which a signal holds one value. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly value: number;
}

export async function stretchesOf(
  run: RunHandle,
  names: readonly string[],
  span: Span,
  signal: AbortSignal,
): Promise<Stretch[][]> {
  const slices = names.map((name) => ({
    name,
    low: 0,
    width: run.signals.find((each) => each.name === name)?.width ?? 1,
  }));
  const waves = await run.waves(slices, span, { signal });
  return waves.map((wave) =>
    Array.from(wave.starts, (start, index) => ({
      start,
      end: wave.starts[index + 1] ?? span.to,
      value: Number(stretchValue(wave, index)),
    })),
  );
}

export function valueAt(stretches: readonly Stretch[], cycle: number): number {
  return stretches.find(({ end }) => cycle < end)?.value ?? 0;
}

export function pulses(stretches: readonly Stretch[]): number[] {
  return stretches.filter(({ value }) => value === 1).map(({ start }) => start);
}

export type Scan<T> = (run: RunHandle, span: Span, signal: AbortSignal) => Promise<T>;

/**
 * Scans the page of cycles that holds the cursor, with a margin on each side. Until a new page
 * arrives the answer is that of the last one, but never that of another run or scan.
 */
export function usePageScan<T>(
  run: RunHandle,
  cycle: number,
  { page, margin }: { page: number; margin: number },
  scan: Scan<T>,
): T | null {
  const [last, setLast] = useState<{ run: RunHandle; scan: Scan<T>; answer: T }>();
  const first = cycle - (cycle % page);
  useEffect(() => {
    const controller = new AbortController();
    const from = Math.max(0, first - margin);
    const to = Math.min(run.totalCycles + 1, first + page + margin);
    scan(run, { from, to, resolution: 1 }, controller.signal).then(
      (answer) => controller.signal.aborted || setLast({ run, scan, answer }),
      ignoreInterruption,
    );
    return () => controller.abort();
  }, [run, first, page, margin, scan]);
  return last?.run === run && last.scan === scan ? last.answer : null;
}
