import type { Snapshot } from './model';

const MEMORY_BUDGET = 12 * 2 ** 20;
const MAX_COUNT = 1024;
const FIRST_INTERVAL = 256;

/**
 * Snapshots at every multiple of an interval. When they fill the budget every other one goes and
 * the interval doubles, so memory stays bounded however long the run.
 */
export class Checkpoints {
  private snapshots: Snapshot[] = [];
  private spacing = FIRST_INTERVAL;

  get interval(): number {
    return this.spacing;
  }

  /** The cycle whose snapshot `add` expects next. */
  get nextCycle(): number {
    return this.snapshots.length * this.spacing;
  }

  add(snapshot: Snapshot): void {
    this.snapshots.push(snapshot);
    const count = this.snapshots.length;
    if (count > MAX_COUNT || (count > 2 && count * snapshot.size > MEMORY_BUDGET)) {
      this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
      this.spacing *= 2;
    }
  }

  atOrBefore(cycle: number): Snapshot {
    const index = Math.min(Math.floor(cycle / this.spacing), this.snapshots.length - 1);
    return this.snapshots[index];
  }
}
