/** The worker's side: one run at a time, and the questions that the page may ask about it. */
import { proxy, releaseProxy, transfer, type ProxyMarked } from 'comlink';
import {
  configure,
  runTrials,
  simulate,
  type Configuration,
  type Core,
  type Parameters,
  type Report,
  type Trials,
} from '#design';
import type { TraceSet } from '#leakage';
import {
  RunStopped,
  scanFlips,
  scanWaves,
  search,
  writeVcd,
  type Flips,
  type Run,
  type SearchTarget,
  type Slice,
  type Sources,
  type Span,
  type VcdOptions,
  type VcdPiece,
  type Wave,
} from '#sim';
import type { DesignPoint } from '#space';
import type { TraceBench } from './trace-bench';
import type { RunRequest, RunSummary } from './types';

/** The page numbers each long request, so that it can cancel it. */
type Job = number;
/** It arrives as a proxy, whose channel stays open until it is released. */
type ProgressListener = ((cycle: number) => void) & { [releaseProxy]?(): void };

type CoreRequest = Pick<RunRequest, 'coreId' | 'own'>;

function summaryOf(run: Run, report: Report): RunSummary {
  const { model, manifest, signals, phases, totalCycles, recording } = run;
  const parameters = new Map(model.parameters.map((each) => [each.name, model.read(each)]));
  const messages = { lint: model.lint, printout: recording.printout };
  const { registers } = model;
  return { manifest, signals, registers, parameters, phases, totalCycles, report, messages };
}

export class Session {
  private current: Run | null = null;
  private estimated: Sources = {};
  private readonly scans = new Map<Job, AbortController>();
  private readonly dumps = new Map<Job, Generator<VcdPiece>>();

  constructor(private readonly loadCore: (request: CoreRequest) => Promise<Core>) {}

  private get run(): Run {
    if (!this.current) throw new Error('This worker holds no run.');
    return this.current;
  }

  private async configured(request: RunRequest): Promise<Configuration> {
    return configure(await this.loadCore(request), request.settings, request.sources);
  }

  /** Does ahead of `start` what needs no model. The cores remember their schedules. */
  async prepare(coreId: string, design?: Omit<RunRequest, 'model'>): Promise<void> {
    const core = await this.loadCore({ coreId, own: design?.own });
    if (design) configure(core, design.settings, design.sources).operation.predictCycles?.();
  }

  /** The page cannot see for itself which scripts a worker has loaded. */
  loadedFiles(): string[] {
    return performance.getEntriesByType('resource').map(({ name }) => name);
  }

  /** A stop is an answer, as its run can still be looked at. */
  async start(request: RunRequest, onProgress: ProgressListener): Promise<RunSummary> {
    const { model } = request;
    const configuration = await this.configured(request);
    try {
      const { run, report } = await simulate(configuration, model, { onProgress });
      this.current = run;
      return summaryOf(run, report);
    } catch (error) {
      if (!(error instanceof RunStopped)) throw error;
      const { message, run } = error;
      this.current = run;
      const { totalCycles } = run;
      const report = {
        cycles: totalCycles,
        totalCycles,
        results: [],
        expected: [],
        matchesReference: null,
      };
      return { ...summaryOf(run, report), stop: message };
    } finally {
      onProgress[releaseProxy]?.();
    }
  }

  /** In place of a run: the worker makes power traces. */
  async openBench(request: RunRequest, set: TraceSet): Promise<TraceBench & ProxyMarked> {
    const configuration = await this.configured(request);
    const { TraceBench } = await import('./trace-bench');
    return proxy(await TraceBench.open(configuration, request.model, set));
  }

  async trials(request: RunRequest, count: number, onAlive: () => void): Promise<Trials> {
    return runTrials(await this.configured(request), request.model, { count, seed: 1 }, onAlive);
  }

  async leakingCycles(request: RunRequest, onAlive: () => void): Promise<number[]> {
    const { leakingCycles } = await import('./trace-bench');
    return leakingCycles(await this.configured(request), request.model, onAlive);
  }

  /** Sent once, since the cores remember much for as long as this object stays the same. */
  estimateFrom(sources: Sources): void {
    this.estimated = sources;
  }

  /** Without their core, which cannot be sent. */
  async estimates(
    request: CoreRequest,
    designs: readonly Parameters[],
    op: string | undefined,
  ): Promise<Omit<DesignPoint, 'core'>[]> {
    const sources = this.estimated;
    const [core, { estimatePoint }] = await Promise.all([this.loadCore(request), import('#space')]);
    return designs.flatMap((parameters) => {
      const point = estimatePoint(core, parameters, op, sources);
      return point ? { ...point, core: undefined } : [];
    });
  }

  /** The rows of a trace of every signal. */
  trace(from: number, to: number): Uint32Array {
    const { words } = this.run.trace(from, to).data;
    return transfer(words, [words.buffer]);
  }

  waves(job: Job, slices: readonly Slice[], span: Span): Promise<Wave[]> {
    return this.scan(job, (signal) => scanWaves(this.run, slices, span, signal));
  }

  flips(job: Job, registers: readonly string[], span: Span): Promise<Flips> {
    return this.scan(job, (signal) => scanFlips(this.run, registers, span, signal));
  }

  find(job: Job, target: SearchTarget, origin: number, direction: 1 | -1): Promise<number | null> {
    return this.scan(job, (signal) => search(this.run, target, origin, direction, signal));
  }

  openVcd(job: Job, options: Omit<VcdOptions, 'top'>): void {
    this.dumps.set(job, writeVcd(this.run, { ...options, top: this.run.manifest.top }));
  }

  /** Null after the last piece. */
  readVcd(job: Job): { bytes: Uint8Array; progress: number } | null {
    const piece: VcdPiece | undefined = this.dumps.get(job)?.next().value;
    if (!piece) {
      this.dumps.delete(job);
      return null;
    }
    const bytes = new TextEncoder().encode(piece.text);
    return transfer({ bytes, progress: piece.progress }, [bytes.buffer]);
  }

  cancel(job: Job): void {
    this.scans.get(job)?.abort();
    this.dumps.delete(job);
  }

  forget(): void {
    for (const scan of this.scans.values()) scan.abort();
    this.dumps.clear();
    this.current = null;
  }

  private scan<T>(job: Job, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    this.scans.set(job, controller);
    return work(controller.signal).finally(() => this.scans.delete(job));
  }
}
