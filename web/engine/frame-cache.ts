/** Keeps the cycles around the cursor on the page, so that a step needs no word with the worker. */
import QuickLRU from 'quick-lru';
import { rowLength, Trace, type Frame } from '#sim';
import { countRequest } from './activity';
import { abortError, ignoreInterruption } from './errors';
import type { RunSummary } from './types';

const BUDGET_BYTES = 8 * 2 ** 20;
const WINDOW_BYTES = 2 ** 19;
const MAX_WINDOW_CYCLES = 128;
const MAX_WINDOWS = 64;
const MAX_FRAMES = 4096;

export class FrameCache {
  private readonly windowCycles: number;
  /** By their index. */
  private readonly windows: QuickLRU<number, Trace>;
  /** One request at a time, so that those which a moving cursor leaves behind are never sent. */
  private queue: Promise<unknown> = Promise.resolve();
  private prefetching?: AbortController;

  constructor(
    private readonly run: RunSummary,
    private readonly fetch: (from: number, to: number) => Promise<Uint32Array>,
  ) {
    const frameBytes = 4 * rowLength(run.signals);
    this.windowCycles = Math.min(Math.ceil(WINDOW_BYTES / frameBytes), MAX_WINDOW_CYCLES);
    const affordable = Math.ceil(BUDGET_BYTES / (frameBytes * this.windowCycles));
    // The cache keeps up to twice its size.
    this.windows = new QuickLRU({ maxSize: Math.ceil(Math.min(affordable, MAX_WINDOWS) / 2) });
  }

  peek(from: number, to: number): Frame[] | undefined {
    const frames: Frame[] = [];
    for (const cycle of this.cycles(from, to)) {
      const window = this.windows.get(this.indexOf(cycle));
      if (!window) return undefined;
      frames.push(window.frame(cycle));
    }
    return frames;
  }

  async load(from: number, to: number, signal?: AbortSignal): Promise<Frame[]> {
    this.prefetching?.abort();
    const frames: Frame[] = [];
    let window: Trace | undefined;
    for (const cycle of this.cycles(from, to)) {
      if (!window || cycle > window.data.to)
        window = await this.window(this.indexOf(cycle), signal);
      frames.push(window.frame(cycle));
    }
    return frames;
  }

  /** Fetches the windows on both sides of a cycle, unless something is asked for first. */
  prefetchAround(cycle: number): void {
    this.prefetching?.abort();
    const { signal } = (this.prefetching = new AbortController());
    for (const index of [this.indexOf(cycle) + 1, this.indexOf(cycle) - 1]) {
      if (index < 0 || index > this.indexOf(this.run.totalCycles)) continue;
      this.window(index, signal).catch(ignoreInterruption);
    }
  }

  clear(): void {
    this.windows.clear();
  }

  private cycles(from: number, to: number): number[] {
    const first = Math.max(0, Math.floor(from));
    const end = Math.min(Math.ceil(to), this.run.totalCycles + 1, first + MAX_FRAMES);
    return Array.from({ length: end - first }, (_, index) => first + index);
  }

  private indexOf(cycle: number): number {
    return Math.floor(cycle / this.windowCycles);
  }

  private async window(index: number, signal?: AbortSignal): Promise<Trace> {
    const cached = this.windows.get(index);
    if (cached) return cached;
    const turn = this.queue.then(() => {
      if (signal?.aborted) throw abortError();
      return this.windows.get(index) ?? this.fetchWindow(index);
    });
    // Whoever asked hears of a failure; the next in line need not.
    this.queue = turn.then(
      () => undefined,
      () => undefined,
    );
    return countRequest(turn);
  }

  private async fetchWindow(index: number): Promise<Trace> {
    const from = index * this.windowCycles;
    const to = Math.min(from + this.windowCycles - 1, this.run.totalCycles);
    const words = await this.fetch(from, to);
    const { signals, manifest } = this.run;
    const window = new Trace({ from, to, signals, words, manifest });
    this.windows.set(index, window);
    return window;
  }
}
