/** The orderings that a schedule must respect. */
import { flagsRead, readsVariable, valuesRead, type Operation } from './dataflow';
import { firstWrite, type Timing } from './machine';

/** start[to] ≥ start[from] + delay - passes × period. */
export interface Constraint {
  readonly from: number;
  readonly to: number;
  readonly delay: number;
  /** 1 if `to` belongs to the next pass of a loop. Otherwise 0, and `from` is the earlier id. */
  readonly passes: 0 | 1;
}

function makersOf(reader: Operation, operations: readonly Operation[]): number[] {
  const results = valuesRead(reader).filter((value) => value.kind === 'result');
  const tests = flagsRead(reader).map((name) => operations.findIndex(({ flag }) => flag === name));
  return [...results.map(({ id }) => id), ...tests.filter((id) => id >= 0)];
}

export function constraintsOf(
  operations: readonly Operation[],
  timings: readonly Timing[],
): Constraint[] {
  const constraints: Constraint[] = [];
  const readBeforeWrite = (reader: number, writer: number, passes: 0 | 1): void => {
    const delay = -firstWrite(timings[writer]);
    if (reader !== writer) constraints.push({ from: reader, to: writer, delay, passes });
  };

  for (const reader of operations) {
    for (const maker of makersOf(reader, operations)) {
      const { unit, latency } = timings[maker];
      const chained = timings[reader.id].chainsFrom?.includes(unit) ? 1 : 0;
      constraints.push({ from: maker, to: reader.id, delay: latency - chained, passes: 0 });
      // A value has one register, so it must be read before the next pass writes it again.
      readBeforeWrite(reader.id, maker, 1);
    }
  }
  for (const { id: writer, output } of operations) {
    if (!output) continue;
    for (const { id: reader } of operations.filter((other) => readsVariable(other, output))) {
      readBeforeWrite(reader, writer, 0);
      constraints.push({ from: writer, to: reader, delay: timings[writer].latency, passes: 1 });
    }
  }
  return constraints;
}
