/** The worker's side: one run, and the questions that the page may ask about it. */
import { transfer } from 'comlink';
import { configure } from '../../wasm/cores/configuration';
import type { Core } from '../../wasm/cores/descriptor';
import { simulate } from '../../wasm/cores/simulate';
import type { Run } from '../../wasm/sim/run';
import { scanFlips, scanWaves, search } from '../../wasm/sim/scan';
import type { TraceData } from '../../wasm/sim/trace';
import { writeVcd, type VcdOptions, type VcdPiece } from '../../wasm/sim/vcd';
import type { Flips, SearchTarget, Slice, Span, Wave } from '../../wasm/sim/wave';
import type { RunRequest, RunSummary } from './types';

/** The page numbers each long request, so that it can cancel it. */
type Job = number;

export class Session {
  private run!: Run;
  private top = '';
  private readonly scans = new Map<Job, AbortController>();
  private readonly dumps = new Map<Job, Generator<VcdPiece>>();

  constructor(private readonly loadCore: (id: string) => Promise<Core>) {}

  async preload(coreId: string): Promise<void> {
    await this.loadCore(coreId);
  }

  async start(request: RunRequest, onProgress: (cycle: number) => void): Promise<RunSummary> {
    const { coreId, settings, sources, model } = request;
    const configuration = configure(await this.loadCore(coreId), settings, sources);
    const { run, report } = await simulate(configuration, model, { onProgress });
    this.run = run;
    this.top = configuration.design.hardware().top;
    const { signals, phases, totalCycles } = run;
    const parameters = new Map(
      run.model.parameters.map((each) => [each.name, run.model.read(each)]),
    );
    return { signals, parameters, phases, totalCycles, report };
  }

  trace(from: number, to: number): TraceData {
    const { data } = this.run.trace(from, to);
    return transfer(data, [data.words.buffer]);
  }

  waves(job: Job, slices: readonly Slice[], span: Span): Promise<Wave[]> {
    return this.scan(job, (signal) => scanWaves(this.run, slices, span, signal));
  }

  flips(job: Job, slices: readonly Slice[], span: Span): Promise<Flips> {
    return this.scan(job, (signal) => scanFlips(this.run, slices, span, signal));
  }

  find(job: Job, target: SearchTarget, origin: number, direction: 1 | -1): Promise<number | null> {
    return this.scan(job, (signal) => search(this.run, target, origin, direction, signal));
  }

  openVcd(job: Job, options: Omit<VcdOptions, 'top'>): void {
    this.dumps.set(job, writeVcd(this.run, { ...options, top: this.top }));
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

  private scan<T>(job: Job, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    this.scans.set(job, controller);
    return work(controller.signal).finally(() => this.scans.delete(job));
  }
}
