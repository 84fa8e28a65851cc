/** Welch's t-test between two classes of traces, column by column, as the traces arrive. */

/** Of the test vector leakage assessment: chance passes it in about one column of 150,000. */
export const LEAK_THRESHOLD = 4.5;

/** Sums of whole numbers are exact, so a column that never changes has a variance of exactly 0. */
class Moments {
  count = 0;
  readonly sums: number[] = [];
  private readonly squares: number[] = [];

  add(row: ArrayLike<number>): void {
    const { sums, squares } = this;
    while (sums.length < row.length) {
      sums.push(0);
      squares.push(0);
    }
    for (let column = 0; column < row.length; column++) {
      sums[column] += row[column];
      squares[column] += row[column] ** 2;
    }
    this.count++;
  }

  mean(column: number): number {
    return (this.sums[column] ?? 0) / this.count;
  }

  varianceOfMean(column: number): number {
    const spread = (this.squares[column] ?? 0) - this.count * this.mean(column) ** 2;
    return Math.max(spread, 0) / (this.count - 1) / this.count;
  }
}

/** A short row counts as ending in zeros, as it does in a trace file. */
export class Welch {
  private readonly fixed = new Moments();
  private readonly random = new Moments();

  get count(): number {
    return this.fixed.count + this.random.count;
  }

  add(row: ArrayLike<number>, isFixed: boolean): void {
    (isFixed ? this.fixed : this.random).add(row);
  }

  /** The fixed class's mean less the other's. */
  difference(column: number): number {
    return this.fixed.mean(column) - this.random.mean(column);
  }

  /** 0 where the classes agree throughout, and until each has two rows. Infinite where each is constant and they differ. */
  t(): Float64Array {
    const { fixed, random } = this;
    const length = Math.max(fixed.sums.length, random.sums.length);
    const error = (column: number): number =>
      Math.sqrt(fixed.varianceOfMean(column) + random.varianceOfMean(column));
    return Float64Array.from(
      { length },
      (_, column) => this.difference(column) / error(column) || 0,
    );
  }
}
