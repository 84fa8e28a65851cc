/** A finished, immutable run. Any cycle is replayed from the checkpoint before it. */
import { perObject } from '#base';
import type { Checkpoints } from './checkpoints';
import type { Manifest } from './manifest';
import type { Printout } from './messages';
import type { Model, ModelSignal } from './model';
import type { Taps } from './taps';
import { rowLength, Trace } from './trace';
import type { Frame, Phase, Signal } from './types';

export interface PinChange {
  readonly cycle: number;
  readonly port: ModelSignal;
  readonly value: bigint | number;
}

export interface Recording {
  readonly totalCycles: number;
  readonly phases: readonly Phase[];
  /** In the order of their cycles. */
  readonly stimulus: readonly PinChange[];
  readonly checkpoints: Checkpoints;
  readonly printout: Printout;
}

/** Without their places in memory. */
const signalsOf = perObject((model: Model): Signal[] =>
  model.signals.map(({ name, width }) => ({ name, width })),
);

export class Run {
  readonly manifest: Manifest;
  readonly phases: readonly Phase[];
  readonly totalCycles: number;
  /** The cycle that the model is in, and the first pin change that it has not seen. */
  private position = Infinity;
  private nextChange = 0;

  /** @param model may be read, in the cycle of the last `seek`, but not driven. */
  constructor(
    readonly model: Model,
    readonly recording: Recording,
  ) {
    this.manifest = model.manifest;
    this.phases = recording.phases;
    this.totalCycles = recording.totalCycles;
  }

  get signals(): readonly Signal[] {
    return signalsOf(this.model);
  }

  /** Puts the model into a cycle from 0 to `totalCycles`. */
  seek(cycle: number): void {
    if (!Number.isInteger(cycle) || cycle < 0 || cycle > this.totalCycles) {
      throw new RangeError(`Cycle ${cycle} is outside the run, which ends at ${this.totalCycles}.`);
    }
    if (cycle !== this.position + 1) this.restoreNear(cycle);
    while (this.position < cycle) {
      const stop = Math.min(cycle, this.recording.stimulus[this.nextChange]?.cycle ?? cycle);
      this.model.tick(stop - this.position);
      this.position = stop;
      this.applyStimulus();
    }
  }

  /** Puts the model into the moment after reset, before the inputs of cycle 0. */
  rewind(): void {
    this.model.restore(this.recording.checkpoints.atOrBefore(0));
    this.position = Infinity;
  }

  /** Calls `visit` with the model in each cycle, both ends included, until it returns true. */
  replay(from: number, to: number, visit: (cycle: number) => boolean | void): void {
    for (let cycle = from; cycle <= to; cycle++) {
      this.seek(cycle);
      if (visit(cycle)) return;
    }
  }

  /** Both ends are included. Without `names`, every signal. */
  trace(from: number, to: number, names?: readonly string[]): Trace {
    const { model } = this;
    const chosen = names?.map((name) => model.signal(name)) ?? model.signals;
    const words = new Uint32Array((to - from + 1) * rowLength(chosen));
    let filled = 0;
    this.replay(from, to, () => {
      filled = model.copyWords(chosen, words, filled);
    });
    return new Trace({ from, to, signals: chosen, words, manifest: model.manifest });
  }

  /** For each of the cycles `from` to `to - 1`, a row of the toggles at the clock edge that ends it. */
  toggles(taps: Taps, from: number, to: number): Uint32Array {
    this.seek(from);
    this.model.countToggles(taps);
    // Cycle by cycle, so that no checkpoint is jumped to.
    this.replay(from + 1, to, () => undefined);
    return this.model.takeToggles();
  }

  frame(cycle: number): Frame {
    return this.trace(cycle, cycle).frame(cycle);
  }

  private restoreNear(cycle: number): void {
    const { checkpoints, stimulus } = this.recording;
    const checkpoint = checkpoints.atOrBefore(cycle);
    if (this.position >= checkpoint.cycle && this.position <= cycle) return;
    this.model.restore(checkpoint);
    this.position = checkpoint.cycle;
    const first = stimulus.findIndex((change) => change.cycle >= checkpoint.cycle);
    this.nextChange = first < 0 ? stimulus.length : first;
    this.applyStimulus();
  }

  private applyStimulus(): void {
    const { stimulus } = this.recording;
    const first = this.nextChange;
    while (stimulus[this.nextChange]?.cycle === this.position) {
      const { port, value } = stimulus[this.nextChange++];
      this.model.write(port, value);
    }
    if (this.nextChange > first) this.model.settle();
  }
}
