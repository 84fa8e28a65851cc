/** The first pass: a driver works the pins at full speed, and all that a replay needs is kept. */
import { Checkpoints } from './checkpoints';
import { SimulationError } from './instance';
import { LiveFrame } from './live-frame';
import type { Manifest } from './manifest';
import { constantOf, MissingNameError } from './missing';
import type { Ending, Model, ModelSignal } from './model';
import { Run, type PinChange } from './run';
import type { Phase, PhaseName, PhaseProbe, Pins, PinValues } from './types';

export const DEFAULT_CYCLE_LIMIT = 20_000_000;
/** Beyond this many, the last phase runs on: an overview could not show more. */
const MAX_PHASES = 20_000;
const SLICE_MS = 50;
const MAX_BURST = 2048;
/** Reading the time takes as long as a cycle of a small design. */
const CYCLES_BETWEEN_LOOKS = 256;
const NO_PINS: PinValues = {};

export interface RecorderOptions {
  readonly signal?: AbortSignal;
  /** Hears of the cycle reached, some twenty times a second. */
  readonly onProgress?: (cycle: number) => void;
  readonly cycleLimit?: number;
}

export type StopCause = 'limit' | 'finish' | 'error' | 'power-up';

/** The run gave no result. It can be replayed up to where it stopped. */
export class RunStopped extends SimulationError {
  constructor(
    message: string,
    readonly reason: StopCause,
    readonly run: Run,
  ) {
    super(message);
  }
}

const count = (cycles: number): string => cycles.toLocaleString('en');

/** What a probe cannot name. */
const RUNNING: PhaseName = { id: 'run', label: 'Run' };

export class Recorder implements Pins {
  private now = 0;
  private sliceStart?: number;
  private nextLookAtClock = CYCLES_BETWEEN_LOOKS;
  private readonly phaseStarts: (PhaseName & { start: number })[] = [];
  private readonly stimulus: PinChange[] = [];
  private readonly checkpoints = new Checkpoints();
  private readonly strobes: readonly ModelSignal[];
  /** Most steps are followed by another, so these two are only caught up on when somebody looks. */
  private areStrobesOver = false;
  private isSettled = true;
  private ending: Ending | null;

  /** @param model just loaded or restarted. */
  constructor(
    private readonly model: Model,
    strobes: readonly string[] = [],
    private readonly options: RecorderOptions = {},
  ) {
    this.strobes = strobes.map((name) => model.signal(name));
    this.ending = model.ending;
    this.checkpoints.add(model.start);
  }

  get cycle(): number {
    return this.now;
  }

  phase({ id, label }: PhaseName): void {
    if (this.phaseStarts.at(-1)?.start === this.now) this.phaseStarts.pop();
    const last = this.phaseStarts.at(-1);
    if ((last?.id === id && last.label === label) || this.phaseStarts.length >= MAX_PHASES) return;
    this.phaseStarts.push({ id, label, start: last ? this.now : 0 });
  }

  set(values: PinValues): void {
    this.drive(values);
  }

  step(values: PinValues = NO_PINS): void {
    this.drive(values);
    this.requireNextCycle();
    this.evaluate(this.clockOnce);
    this.areStrobesOver = true;
  }

  read(port: string): bigint {
    this.settle();
    return this.model.read(this.model.signal(port));
  }

  constant(name: string): number {
    return constantOf(this.model.manifest, name);
  }

  get manifest(): Manifest {
    return this.model.manifest;
  }

  async waitFor(port: string, probe?: PhaseProbe, level: 0 | 1 = 1): Promise<void> {
    try {
      await this.clockUntil(port, level, probe);
    } catch (error) {
      if (!(error instanceof MissingNameError) || !this.model.has(port)) throw error;
      this.model.log.warn(
        `The phases are not told apart, as the RTL has no ${error.wanted}.`,
        this.now,
      );
      this.phase(RUNNING);
      await this.clockUntil(port, level);
    }
  }

  private async clockUntil(port: string, level: 0 | 1, probe?: PhaseProbe): Promise<void> {
    const { model } = this;
    this.settle();
    const awaited = model.signal(port);
    model.watch([awaited, ...(probe?.watch ?? []).map((name) => model.signal(name))]);
    while (model.readWord(awaited) !== level) {
      this.requireNextCycle(port);
      if (probe) this.phase(probe.phaseOf(new LiveFrame(model)));
      const end = Math.min(this.now + MAX_BURST, this.limit, this.checkpoints.nextCycle);
      this.evaluate(() => this.advance(model.tickUntilChange(end - this.now)));
      if (this.isOutOfBreath()) await this.breathe();
    }
  }

  /** Ends the recording; the model then belongs to the run. */
  finish(): Run {
    this.settle();
    this.evaluate(() => this.model.runFinalBlocks());
    return this.runSoFar();
  }

  private change(port: ModelSignal, value: bigint | number): void {
    if (!this.model.write(port, value)) return;
    this.stimulus.push({ cycle: this.now, port, value });
    this.isSettled = false;
  }

  private drive(values: PinValues): void {
    if (this.areStrobesOver) {
      for (const strobe of this.strobes) {
        if (this.model.isLow(strobe) || values[strobe.name] !== undefined) continue;
        this.change(strobe, 0);
      }
      this.areStrobesOver = false;
    }
    for (const name in values) this.change(this.model.signal(name), values[name]);
  }

  private settle(): void {
    this.drive(NO_PINS);
    if (!this.isSettled) this.evaluate(this.propagate);
  }

  private readonly propagate = (): void => {
    this.model.settle();
    this.isSettled = true;
  };

  private readonly clockOnce = (): void => {
    if (this.isSettled) this.model.tick();
    else this.model.step();
    this.isSettled = true;
    this.advance(this.model.cycle - this.now);
  };

  private get limit(): number {
    return this.options.cycleLimit ?? DEFAULT_CYCLE_LIMIT;
  }

  private stop(reason: StopCause, message: string): never {
    throw new RunStopped(message, reason, this.runSoFar());
  }

  /** A $finish is no fault until the driver needs another cycle. */
  private requireNextCycle(awaited?: string): void {
    if (this.ending !== 'finish' && this.now < this.limit) return;
    const where = awaited ? `while waiting for ${awaited}` : 'while loading or reading';
    if (this.ending === 'finish') {
      this.evaluate(() => this.model.runFinalBlocks());
      this.stop('finish', `The RTL called $finish in cycle ${count(this.now)}, ${where}.`);
    }
    this.stop('limit', `Stopped at the cycle limit of ${count(this.limit)}, ${where}.`);
  }

  private evaluate(work: () => void): void {
    const { model } = this;
    try {
      // An initial block or the reset may have failed already.
      if (this.ending !== 'error') work();
    } catch (error) {
      if (!(error instanceof SimulationError)) throw error;
      // Verilator gave up inside this cycle, so a replay must end before it.
      const { cycle } = model;
      while (this.stimulus.at(-1)?.cycle === cycle) this.stimulus.pop();
      this.now = Math.max(cycle - 1, 0);
      this.stop('error', `In cycle ${count(cycle)}: ${error.message}`);
    }
    this.ending = model.ending;
    if (this.ending !== 'error') return;
    const cause = model.log.firstError?.text.replace(/^\[[^\]]*\] /, '');
    this.stop('error', `The RTL stopped the run in cycle ${count(this.now)}: ${cause}`);
  }

  private runSoFar(): Run {
    const starts = this.phaseStarts.filter(({ start }) => start < this.now);
    const phases: Phase[] = starts.map(({ id, label, start }, index) => ({
      id,
      label,
      start,
      end: starts[index + 1]?.start ?? this.now,
    }));
    const { stimulus, checkpoints } = this;
    const printout = this.model.log.close();
    return new Run(this.model, { totalCycles: this.now, phases, stimulus, checkpoints, printout });
  }

  private advance(cycles: number): void {
    this.now += cycles;
    if (this.now === this.checkpoints.nextCycle) this.checkpoints.add(this.model.snapshot());
  }

  private isOutOfBreath(): boolean {
    if (this.now < this.nextLookAtClock) return false;
    this.nextLookAtClock = this.now + CYCLES_BETWEEN_LOOKS;
    return performance.now() - (this.sliceStart ??= performance.now()) > SLICE_MS;
  }

  /** Lets the event loop deliver a cancellation. */
  private async breathe(): Promise<void> {
    this.options.onProgress?.(this.now);
    await new Promise((resume) => setTimeout(resume));
    this.options.signal?.throwIfAborted();
    this.sliceStart = performance.now();
  }
}
