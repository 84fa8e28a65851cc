/** What the scheduler knows of the hardware, and what it answers. Offsets count from the start. */
import type { Dataflow, Operation } from './dataflow';

export interface Timing {
  /** The resource that carries the operation out. */
  readonly unit: string;
  /** The result can be read from storage this many cycles after the start. */
  readonly latency: number;
  /** The unit is taken for `interval` cycles (1 if pipelined). */
  readonly interval?: number;
  /** Other resources, such as storage ports, each taken from the cycle `at`, for one unless given. */
  readonly ports?: readonly {
    readonly resource: string;
    readonly at: number;
    readonly cycles?: number;
  }[];
  /** The first cycle at whose end the destination is overwritten (latency - 1). */
  readonly firstWrite?: number;
  /** Units whose results are wired to this one, which can use them in their last cycle. */
  readonly chainsFrom?: readonly string[];
}

export interface Machine {
  /** How many there are of each unit and port. */
  readonly resources: Readonly<Record<string, number>>;
  timing(operation: Operation): Timing;
}

export interface Slot {
  readonly operation: Operation;
  readonly timing: Timing;
  /** Counted from 0. */
  readonly start: number;
  /** Which one of its unit it runs on, and which of each of `timing.ports` it takes. */
  readonly instance: number;
  readonly portInstances: readonly number[];
}

export interface Schedule {
  readonly dataflow: Dataflow;
  /** By operation id. */
  readonly slots: readonly Slot[];
  /** Cycles until every result is stored. */
  readonly length: number;
  /** Of a loop: a new pass starts this often, while the last one finishes. At least length / 2. */
  readonly period?: number;
}

export function firstWrite(timing: Timing): number {
  return timing.firstWrite ?? timing.latency - 1;
}

/** The first cycle in which the result can be read from storage. */
export function readyAt({ start, timing }: Slot): number {
  return start + timing.latency;
}

/** Whether `reader` takes the result from the wire rather than from storage. */
export function isChained(maker: Slot, reader: Slot): boolean {
  return reader.start < readyAt(maker);
}
