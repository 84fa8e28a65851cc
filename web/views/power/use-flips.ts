import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { levelFor, useTiles, type Piece, type Track, type Viewport } from '#draw';
import { ignoreInterruption, type RunHandle } from '#engine';
import type { Flips, Span } from '#sim';
import { columnsOf, type Column } from './columns';

const TRACK: Track = { id: 'flips' };

export interface FlipChart {
  readonly viewport: Viewport;
  readonly width: number;
  readonly pieces: readonly Piece<Flips>[];
  readonly columns: readonly Column[];
}

/** What is known so far of the flips in a viewport. The rest is on its way. */
export function useFlips(
  run: RunHandle,
  registers: readonly string[],
  viewport: Viewport,
  width: number,
): FlipChart {
  const load = useCallback(
    async (_: readonly Track[], span: Span, signal: AbortSignal) => [
      await run.flips(registers, span, { signal }),
    ],
    [run, registers],
  );
  const tiles = useTiles(run.totalCycles, load);
  const level = levelFor(viewport, width);
  useLayoutEffect(() => {
    if (width > 0) tiles.request([TRACK], viewport, level);
  }, [tiles, viewport, level, width]);
  return useMemo(() => {
    const pieces = tiles.pieces(TRACK, viewport, level);
    return { viewport, width, pieces, columns: columnsOf(pieces, viewport, width) };
  }, [tiles, viewport, level, width]);
}

/** While the cursor moves, it may lag behind. */
export function useFlipsAt(
  run: RunHandle,
  registers: readonly string[],
  cycle: number,
): number | null {
  const [flips, setFlips] = useState<number | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    run
      .flips(registers, { from: cycle, to: cycle + 1, resolution: 1 }, { signal: leaving.signal })
      .then(({ max }) => setFlips(max[0]), ignoreInterruption);
    return () => leaving.abort();
  }, [run, registers, cycle]);
  return flips;
}
