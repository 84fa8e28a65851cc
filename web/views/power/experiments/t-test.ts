/** The work behind "Fixed against random". */
import type { Configuration } from '#design';
import { withTracePool, type TracePool } from '#engine';
import {
  isFixedRow,
  LEAK_THRESHOLD,
  phaseIds,
  requireFileFits,
  Welch,
  writeTraceFile,
  type TraceSet,
} from '#leakage';
import type { Phase } from '#sim';
import type { Work } from './use-experiment';

const REPORT_MS = 120;
const MOST_BLAMED = 3;

export interface Trial {
  readonly configuration: Configuration;
  readonly set: TraceSet;
  readonly count: number;
  /** Of the run on screen. */
  readonly cycles: number;
}

export interface TValues {
  readonly count: number;
  /** For each cycle of the longest trace. */
  readonly t: Float64Array;
  /** Those of the longest trace. */
  readonly phases: readonly Phase[];
}

export interface Blame {
  readonly count: number;
  /** By how many toggles each is busier for the fixed input, the largest first. */
  readonly registers: readonly { readonly name: string; readonly difference: number }[];
}

export const leaks = (t: number): boolean => Math.abs(t) > LEAK_THRESHOLD;

function withPool<R>(
  { configuration, set, count, cycles }: Trial,
  signal: AbortSignal,
  work: (pool: TracePool) => Promise<R>,
): Promise<R> {
  return withTracePool(configuration, set, { count, cycles, signal }, work);
}

/** Shows the test of the rows so far every now and then, and at the end. */
async function compare(
  { set, count }: Trial,
  rows: AsyncIterable<ArrayLike<number>>,
  show: (welch: Welch) => void,
): Promise<void> {
  const welch = new Welch();
  let due = 0;
  for await (const row of rows) {
    welch.add(row, isFixedRow(set, welch.count));
    if (performance.now() < due && welch.count < count) continue;
    show(welch);
    due = performance.now() + REPORT_MS;
  }
}

export const testEachCycle =
  (trial: Trial): Work<TValues> =>
  (report, signal) =>
    withPool(trial, signal, (pool) => {
      let longest = { cycles: 0, phases: [] as readonly Phase[] };
      async function* rows(): AsyncGenerator<Float32Array> {
        const traces = pool.rows(trial.count, (bench, indices) => bench.record(indices));
        for await (const { samples, phases } of traces) {
          if (samples.length > longest.cycles) longest = { cycles: samples.length, phases };
          yield samples;
        }
      }
      return compare(trial, rows(), (welch) =>
        report({ count: welch.count, t: welch.t(), phases: longest.phases }),
      );
    });

/** The same test on the same rows, for each register alone and without the noise. */
export const blameRegisters =
  (trial: Trial, cycle: number): Work<Blame> =>
  (report, signal) =>
    withPool(trial, signal, async (pool) => {
      const [names] = await pool.each((bench) => bench.suspects());
      const rows = pool.rows(trial.count, (bench, indices) => bench.byRegister(indices, cycle));
      await compare(trial, rows, (welch) => {
        const t = welch.t();
        const registers = names
          .flatMap((name, at) => (leaks(t[at]) ? { name, difference: welch.difference(at) } : []))
          .sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference));
        report({ count: welch.count, registers: registers.slice(0, MOST_BLAMED) });
      });
    });

/** The rows are made again from their seed, so the page never has to hold them. */
export function traceFileOf(
  trial: Trial,
  { t, phases }: TValues,
  { signal, onProgress }: { signal: AbortSignal; onProgress(share: number): void },
): Promise<Blob> {
  const { count, configuration } = trial;
  const { operation } = configuration;
  requireFileFits(count, t.length, operation.resultBits);
  return withPool(trial, signal, async (pool) => {
    const rows = pool.rows(count, (bench, indices) => bench.record(indices));
    const phase = phaseIds(phases, t.length);
    const pieces: Blob[] = [];
    let bytes = 0;
    for await (const piece of writeTraceFile({ operation, count, phase, rows })) {
      pieces.push(new Blob([piece as Uint8Array<ArrayBuffer>]));
      onProgress(Math.min((bytes += piece.length) / (4 * count * t.length), 1));
    }
    return new Blob(pieces);
  });
}
