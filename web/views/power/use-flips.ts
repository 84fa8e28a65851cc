import { useCallback, useLayoutEffect, useMemo } from 'react';
import { levelFor, useTiles, type Piece, type Track, type Viewport } from '#draw';
import type { RunHandle } from '#engine';
import type { Flips, Slice, Span } from '#sim';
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
  slices: readonly Slice[],
  viewport: Viewport,
  width: number,
): FlipChart {
  const load = useCallback(
    async (_: readonly Track[], span: Span, signal: AbortSignal) => [
      await run.flips(slices, span, { signal }),
    ],
    [run, slices],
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
