/** The values of some signals over consecutive cycles. */
import { perObject } from '#base';
import { NamedFrame, requireNarrow } from './frame';
import type { Manifest } from './manifest';
import { MissingNameError } from './missing';
import type { Frame, Signal } from './types';
import { wordCount, wordsToBigInt } from './words';

/** Each cycle is a row of the signals' words. */
export interface TraceData {
  readonly from: number;
  /** The last cycle, included. */
  readonly to: number;
  readonly signals: readonly Signal[];
  readonly words: Uint32Array;
  readonly manifest: Manifest;
}

export interface Column {
  readonly offset: number;
  readonly width: number;
}

export function rowLength(signals: readonly Signal[]): number {
  return signals.reduce((length, { width }) => length + wordCount(width), 0);
}

/** The many traces of one run share their list of signals, and so their columns. */
const columnsOf = perObject((signals: readonly Signal[]): ReadonlyMap<string, Column> => {
  const columns = new Map<string, Column>();
  let offset = 0;
  for (const { name, width } of signals) {
    columns.set(name, { offset, width });
    offset += wordCount(width);
  }
  return columns;
});

export class Trace {
  private readonly columns: ReadonlyMap<string, Column>;
  readonly rowLength: number;

  constructor(readonly data: TraceData) {
    this.columns = columnsOf(data.signals);
    this.rowLength = rowLength(data.signals);
  }

  has(name: string): boolean {
    return this.columns.has(name);
  }

  column(name: string): Column {
    const column = this.columns.get(name);
    if (!column) throw new MissingNameError(`signal ${name}`);
    return column;
  }

  frame(cycle: number): Frame {
    const { from, to } = this.data;
    if (cycle < from || cycle > to)
      throw new RangeError(`Cycle ${cycle} is outside ${from} to ${to}.`);
    return new Row(this, cycle, (cycle - from) * this.rowLength);
  }
}

/** A class, as a view asks for a thousand frames at a time and closures would weigh on each. */
class Row extends NamedFrame {
  constructor(
    private readonly trace: Trace,
    cycle: number,
    private readonly start: number,
  ) {
    super(trace.data.manifest, cycle);
  }

  has(name: string): boolean {
    return this.trace.has(name);
  }

  value(name: string): bigint {
    const { offset, width } = this.trace.column(name);
    return wordsToBigInt(this.trace.data.words, this.start + offset, wordCount(width));
  }

  number(name: string): number {
    const { offset, width } = this.trace.column(name);
    requireNarrow(name, width);
    return this.trace.data.words[this.start + offset];
  }
}
