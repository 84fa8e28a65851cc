/** Workers that make the rows of one trace set between them. */
import type { Remote } from 'comlink';
import { range } from 'd3';
import type { Configuration } from '#design';
import type { TraceSet } from '#leakage';
import { fetchModel } from './models';
import { requestFor, spawn } from './start-run';
import type { TraceBench } from './trace-bench';

const MOST_WORKERS = 8;
/** Some tenths of a second's work, so that messages cost little and the plot still moves. */
const CYCLES_PER_BATCH = 40_000;

type Bench = Remote<TraceBench>;
type Question<T> = (bench: Bench, worker: number) => Promise<T>;

export interface TracePool {
  readonly workers: number;
  /** Asks every worker. */
  each<T>(question: Question<T>): Promise<T[]>;
  /** An answer for each of the rows 0 to `count - 1`, in that order whoever is quickest. */
  rows<T>(count: number, make: (bench: Bench, rows: number[]) => Promise<T[]>): AsyncGenerator<T>;
}

interface PoolOptions {
  /** The rows wanted, and the cycles of one. */
  readonly count: number;
  readonly cycles: number;
  /** Aborting ends the workers at once, and rejects every open request. */
  readonly signal: AbortSignal;
}

export async function withTracePool<R>(
  configuration: Configuration,
  set: TraceSet,
  { count, cycles, signal }: PoolOptions,
  work: (pool: TracePool) => Promise<R>,
): Promise<R> {
  const model = await fetchModel(configuration, configuration.sources, { signal });
  signal.throwIfAborted();
  const workers = Math.min(navigator.hardwareConcurrency, MOST_WORKERS, count);
  const connections = range(workers).map(spawn);
  const close = (): void => connections.forEach((connection) => connection.close());
  signal.addEventListener('abort', close);
  try {
    const request = { ...requestFor(configuration), model };
    const benches = await Promise.all(
      connections.map((connection) => connection.ask((each) => each.openBench(request, set))),
    );
    const ask = <T>(worker: number, question: Question<T>): Promise<T> =>
      connections[worker].ask(() => question(benches[worker], worker));
    const size = Math.ceil(CYCLES_PER_BATCH / cycles);
    return await work({
      workers,
      each: (question) => Promise.all(range(workers).map((worker) => ask(worker, question))),
      async *rows(end, make) {
        const start = (batch: number): ReturnType<typeof make> => {
          const rows = range(batch * size, Math.min((batch + 1) * size, end));
          const answer = ask(batch % workers, (bench) => make(bench, rows));
          // Its failure is met when its turn comes, unless an earlier one has ended the work.
          answer.catch(() => undefined);
          return answer;
        };
        const open = range(workers).map(start);
        for (let batch = 0; batch * size < end; batch++) {
          const answers = await open.shift()!;
          open.push(start(batch + workers));
          yield* answers;
        }
      },
    });
  } finally {
    close();
  }
}
