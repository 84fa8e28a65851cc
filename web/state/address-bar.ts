/**
 * Writes the browser's history within Safari's limit, which throws after 100 calls in 10 seconds
 * (30 in older versions). A write that must wait is merged with later ones, and the last is made.
 */
import { beginWork } from './idle';

/** At most 20 + 30,000 / 400 = 95 calls in any 30 seconds. */
const BURST = 20;
const REFILL_MS = 400;

/** Rewrites leave this many calls for new entries, which Back depends on. */
const RESERVE = 10;

/** A call takes milliseconds, which playback should not pay in every frame. */
const REWRITE_INTERVAL_MS = 250;

interface Waiting {
  hash: string;
  readonly isNewEntry: boolean;
  readonly timer: number;
  finish(): void;
}

export class AddressBar {
  private left = BURST;
  private lastCall = -Infinity;
  private waiting: Waiting | null = null;

  /** Adds an entry to the history. */
  push(hash: string): void {
    // Back should return to the view as it was left.
    if (this.allowance() >= 2) this.flush();
    this.discard();
    if (this.allowance() >= 1) this.write(hash, true);
    else this.delay(hash, true, this.timeUntil(1));
  }

  /** Rewrites the present entry. Even when that is due, it waits for a task of its own. */
  replace(hash: string): void {
    if (this.waiting) {
      this.waiting.hash = hash;
      return;
    }
    const pause = this.lastCall + REWRITE_INTERVAL_MS - performance.now();
    this.delay(hash, false, Math.max(pause, this.timeUntil(RESERVE + 1)));
  }

  /** Writes early, because the browser is about to leave this entry, or just may be. */
  hurry(isLeaving: boolean): void {
    if (this.allowance() >= (isLeaving ? 1 : RESERVE + 1)) this.flush();
  }

  /** Drops what is waiting: the browser has moved to another entry. */
  discard(): void {
    clearTimeout(this.waiting?.timer);
    this.waiting?.finish();
    this.waiting = null;
  }

  private allowance(): number {
    return Math.min(BURST, this.left + (performance.now() - this.lastCall) / REFILL_MS);
  }

  private timeUntil(calls: number): number {
    return (calls - this.allowance()) * REFILL_MS;
  }

  private delay(hash: string, isNewEntry: boolean, ms: number): void {
    const timer = window.setTimeout(() => this.flush(), Math.ceil(ms));
    this.waiting = { hash, isNewEntry, timer, finish: beginWork() };
  }

  private flush(): void {
    const { waiting } = this;
    this.discard();
    if (waiting) this.write(waiting.hash, waiting.isNewEntry);
  }

  private write(hash: string, isNewEntry: boolean): void {
    this.left = this.allowance() - 1;
    this.lastCall = performance.now();
    history[isNewEntry ? 'pushState' : 'replaceState'](null, '', hash);
  }
}
