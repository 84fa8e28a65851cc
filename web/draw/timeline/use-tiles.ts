import { useLayoutEffect, useMemo, useState } from 'react';
import { TileCache, type Load, type Piece, type Track } from './tile-cache';
import type { Viewport } from './viewport';

export interface Tiles<K, T> {
  request(tracks: readonly K[], viewport: Viewport, level: number): void;
  pieces(track: K, viewport: Viewport, level: number): Piece<T>[];
}

/** A cache for as long as `load` is the same. The result is a new object when a tile arrives. */
export function useTiles<K extends Track, T extends object>(
  totalCycles: number,
  load: Load<K, T>,
): Tiles<K, T> {
  const [arrivals, setArrivals] = useState(0);
  const cache = useMemo(
    () => new TileCache(totalCycles, load, () => setArrivals((count) => count + 1)),
    [totalCycles, load],
  );
  useLayoutEffect(() => () => cache.stop(), [cache]);
  return useMemo(
    () => ({ arrivals, request: cache.request.bind(cache), pieces: cache.pieces.bind(cache) }),
    [cache, arrivals],
  );
}
