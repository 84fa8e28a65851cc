/**
 * Summaries of a run in tiles, as on a map: the further out the zoom, the coarser the level. A tile
 * that is still missing is stood in for by one of another level, or else shown as not yet read.
 */
import { ignoreInterruption } from '#engine';
import type { Span } from '#sim';
import { panBy, spanOf, type Viewport } from './viewport';

/** Each level's tiles lie within single tiles of the levels after it. */
const LEVELS = [
  { fromCyclesPerPixel: 0, resolution: 1, tileCycles: 1024 },
  { fromCyclesPerPixel: 8, resolution: 16, tileCycles: 16_384 },
  { fromCyclesPerPixel: 128, resolution: 256, tileCycles: 65_536 },
  { fromCyclesPerPixel: 8192, resolution: 4096, tileCycles: 65_536 },
];
const BUDGET_BYTES = 32 * 2 ** 20;

export interface Tile<T> {
  readonly span: Span;
  readonly data: T;
}

/** A part of the time axis, and the best tile there is for it. */
export interface Piece<T> extends Viewport {
  readonly tile: Tile<T> | undefined;
}

/** A track is one thing that is summarised, such as a row of the waveforms. */
export interface Track {
  readonly id: string;
}

export type Load<K, T> = (tracks: readonly K[], span: Span, signal: AbortSignal) => Promise<T[]>;

export function levelFor(viewport: Viewport, width: number): number {
  const cyclesPerPixel = spanOf(viewport) / Math.max(width, 1);
  return LEVELS.findLastIndex((level) => cyclesPerPixel >= level.fromCyclesPerPixel);
}

function bytesOf(data: object): number {
  return Object.values(data).reduce((sum, part) => sum + (part.byteLength ?? 0), 0);
}

export class TileCache<K extends Track, T extends object> {
  /** By level, then by `start:track`. */
  private readonly tiles = LEVELS.map(() => new Map<string, Tile<T>>());
  private bytes = 0;
  private wanted: { tracks: readonly K[]; level: number; starts: number[] } | null = null;
  private loading: { level: number; start: number; controller: AbortController } | null = null;

  constructor(
    private readonly totalCycles: number,
    private readonly load: Load<K, T>,
    private readonly onArrival: () => void,
  ) {}

  /** Covers the viewport without gaps, from left to right. */
  pieces(track: K, viewport: Viewport, level: number, mayRefine = true): Piece<T>[] {
    return this.starts(viewport, level).flatMap((start) => {
      const from = Math.max(start, viewport.from);
      const to = Math.min(this.spanAt(level, start).to, viewport.to);
      let tile: Tile<T> | undefined;
      for (let each = level; !tile && each < LEVELS.length; each++) {
        tile = this.tiles[each].get(`${start - (start % LEVELS[each].tileCycles)}:${track.id}`);
      }
      if (tile || level === 0 || !mayRefine) return { from, to, tile };
      return this.pieces(track, { from, to }, level - 1, false);
    });
  }

  /** Loads what the viewport lacks and then its surroundings, instead of any earlier request. */
  request(tracks: readonly K[], viewport: Viewport, level: number): void {
    const margins = [0.25, -0.25].map((share) => panBy(viewport, share * spanOf(viewport)));
    const starts = [...new Set([viewport, ...margins].flatMap((part) => this.starts(part, level)))];
    this.wanted = { tracks, level, starts };
    const { loading } = this;
    if (loading && (loading.level !== level || !starts.includes(loading.start))) {
      loading.controller.abort();
    }
    this.loadNext();
  }

  stop(): void {
    this.wanted = null;
    this.loading?.controller.abort();
  }

  private starts({ from, to }: Viewport, level: number): number[] {
    const { tileCycles } = LEVELS[level];
    const first = Math.floor(Math.max(from, 0) / tileCycles);
    const length = Math.ceil(Math.min(to, this.totalCycles + 1) / tileCycles) - first;
    return Array.from({ length }, (_, index) => (first + index) * tileCycles);
  }

  private spanAt(level: number, from: number): Span {
    const { tileCycles, resolution } = LEVELS[level];
    return { from, to: Math.min(from + tileCycles, this.totalCycles + 1), resolution };
  }

  private loadNext(): void {
    if (this.loading || !this.wanted) return;
    const { tracks, level, starts } = this.wanted;
    for (const start of starts) {
      const missing = tracks.filter(({ id }) => !this.tiles[level].has(`${start}:${id}`));
      if (missing.length === 0) continue;
      this.loadTile(missing, level, start).catch(ignoreInterruption);
      return;
    }
  }

  private async loadTile(tracks: readonly K[], level: number, start: number): Promise<void> {
    const controller = new AbortController();
    const span = this.spanAt(level, start);
    this.loading = { level, start, controller };
    try {
      (await this.load(tracks, span, controller.signal)).forEach((data, index) => {
        this.tiles[level].set(`${start}:${tracks[index].id}`, { span, data });
        this.bytes += bytesOf(data);
      });
      this.evict();
      this.onArrival();
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      this.loading = null;
    }
    this.loadNext();
  }

  /** Fine tiles go first, as they are the quickest to replay. What is wanted now stays. */
  private evict(): void {
    if (this.bytes <= BUDGET_BYTES || !this.wanted) return;
    const { tracks, level, starts } = this.wanted;
    const kept = new Set(starts.flatMap((start) => tracks.map(({ id }) => `${start}:${id}`)));
    for (const [each, tiles] of this.tiles.entries()) {
      for (const [key, { data }] of tiles) {
        if (this.bytes <= BUDGET_BYTES / 2) return;
        if (each === level && kept.has(key)) continue;
        tiles.delete(key);
        this.bytes -= bytesOf(data);
      }
    }
  }
}
