/** The first pass: a driver works the pins at full speed, and all that a replay needs is kept. */
import { Checkpoints } from './checkpoints';
import { SimulationError } from './instance';
import type { Model } from './model';
import { Run, type PinChange } from './run';
import { requireNarrow } from './trace';
import type { Frame, Phase, PhaseName, PhaseProbe, Pins, PinValues } from './types';

export const DEFAULT_CYCLE_LIMIT = 20_000_000;
/** Beyond this many, the last phase runs on: an overview could not show more. */
const MAX_PHASES = 20_000;
const SLICE_MS = 50;
const MAX_BURST = 2048;

export interface RecorderOptions {
  readonly signal?: AbortSignal;
  /** Hears of the cycle reached, some twenty times a second. */
  readonly onProgress?: (cycle: number) => void;
  readonly cycleLimit?: number;
}

export class Recorder implements Pins {
  private now = 0;
  private sliceStart = performance.now();
  private readonly phaseStarts: (PhaseName & { start: number })[] = [];
  private readonly stimulus: PinChange[] = [];
  private readonly checkpoints = new Checkpoints();

  constructor(
    private readonly model: Model,
    private readonly strobes: readonly string[],
    private readonly options: RecorderOptions = {},
  ) {
    this.checkpoints.add(model.snapshot());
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
    const known = this.stimulus.length;
    for (const [name, given] of Object.entries(values)) {
      const port = this.model.signal(name);
      const value = BigInt(given);
      if (this.model.read(port) === value) continue;
      this.model.write(port, value);
      this.stimulus.push({ cycle: this.now, port, value });
    }
    if (this.stimulus.length > known) this.model.settle();
  }

  step(values: PinValues = {}): void {
    this.set(values);
    this.model.tick();
    this.advance(1);
    this.set(Object.fromEntries(this.strobes.map((strobe) => [strobe, 0])));
  }

  read(port: string): bigint {
    return this.model.read(this.model.signal(port));
  }

  async waitFor(port: string, probe?: PhaseProbe): Promise<void> {
    const { model, options } = this;
    const awaited = model.signal(port);
    const limit = options.cycleLimit ?? DEFAULT_CYCLE_LIMIT;
    model.watch([awaited, ...(probe?.watch ?? []).map((name) => model.signal(name))]);
    while (model.readWord(awaited) === 0) {
      if (this.now >= limit) {
        throw new SimulationError(
          `Stopped at the cycle limit of ${limit.toLocaleString('en')}: ${port} never went high, ` +
            'so the design or its program does not finish.',
        );
      }
      if (probe) this.phase(probe.phaseOf(this.liveFrame()));
      const burst = Math.min(MAX_BURST, limit - this.now, this.checkpoints.nextCycle - this.now);
      this.advance(model.tickUntilChange(burst));
      if (performance.now() - this.sliceStart > SLICE_MS) await this.breathe();
    }
  }

  /** Ends the recording; the model then belongs to the run. */
  finish(): Run {
    const starts = this.phaseStarts.filter(({ start }) => start < this.now);
    const phases: Phase[] = starts.map((phase, index) => ({
      ...phase,
      end: starts[index + 1]?.start ?? this.now,
    }));
    const { stimulus, checkpoints } = this;
    return new Run(this.model, { totalCycles: this.now, phases, stimulus, checkpoints });
  }

  private advance(cycles: number): void {
    this.now += cycles;
    if (this.now === this.checkpoints.nextCycle) this.checkpoints.add(this.model.snapshot());
  }

  /** Lets the event loop deliver a cancellation. */
  private async breathe(): Promise<void> {
    this.options.onProgress?.(this.now);
    await new Promise((resume) => setTimeout(resume));
    this.options.signal?.throwIfAborted();
    this.sliceStart = performance.now();
  }

  private liveFrame(): Frame {
    const { model } = this;
    return {
      cycle: this.now,
      has: (name) => model.has(name),
      value: (name) => this.read(name),
      number: (name) => {
        const signal = model.signal(name);
        requireNarrow(name, signal.width);
        return model.readWord(signal);
      },
    };
  }
}
