import type { Description, Report, Settings } from '#design';
import type {
  Flips,
  Frame,
  Manifest,
  Message,
  Phase,
  Printout,
  SearchTarget,
  Signal,
  Slice,
  Sources,
  Span,
  VcdOptions,
  Wave,
} from '#sim';

export interface RunRequest {
  readonly coreId: string;
  readonly own?: Description;
  readonly settings: Settings;
  readonly sources: Sources;
  /** The WebAssembly. It is copied, so the caller may keep it. */
  readonly model: Uint8Array;
}

/** What Verilator says of the RTL, and what the RTL printed in its first pass. */
export interface RtlMessages {
  readonly lint: readonly Message[];
  readonly printout: Printout;
}

export interface RunSummary {
  readonly manifest: Manifest;
  readonly signals: readonly Signal[];
  /** Every flip-flop and memory word, in opaque modules too. */
  readonly registers: readonly Signal[];
  /** The elaborated values of the modules' parameters, by their paths. */
  readonly parameters: ReadonlyMap<string, bigint>;
  readonly phases: readonly Phase[];
  readonly totalCycles: number;
  readonly report: Report;
  /** Why it gave no result: a limit, a $finish, an error in the RTL or a missing reset. */
  readonly stop?: string;
  readonly messages: RtlMessages;
}

export interface Cancellable {
  /** Aborting rejects the request with an `AbortError`. */
  readonly signal?: AbortSignal;
}

export interface StartOptions extends Cancellable {
  /** Hears of the cycle reached. */
  onProgress?(cycle: number): void;
  /** Gives a run that stopped without a result, for its waveforms. Otherwise that rejects. */
  readonly keepStopped?: boolean;
}

export interface VcdRequest extends Omit<VcdOptions, 'top'>, Cancellable {
  /** Hears of the share that is written. */
  onProgress?(share: number): void;
}

/** A finished run that lives in a worker. Its cycles go from 0 to `totalCycles`. */
export interface RunHandle extends RunSummary {
  frame(cycle: number, options?: Cancellable): Promise<Frame>;
  /** Cycles `from` to `to - 1`, as far as they are in the run, and at most 4,096 of them. */
  frames(from: number, to: number, options?: Cancellable): Promise<Frame[]>;
  /** The same at once, if they are at hand. */
  peek(cycle: number): Frame | undefined;
  peekFrames(from: number, to: number): Frame[] | undefined;
  waves(slices: readonly Slice[], span: Span, options?: Cancellable): Promise<Wave[]>;
  flips(registers: readonly string[], span: Span, options?: Cancellable): Promise<Flips>;
  /** The nearest cycle strictly after, or before, `origin` in which the target occurs. */
  find(
    target: SearchTarget,
    origin: number,
    direction: 1 | -1,
    options?: Cancellable,
  ): Promise<number | null>;
  /** The worker writes no faster than the stream is read. */
  vcd(request?: VcdRequest): ReadableStream<Uint8Array>;
  /** Returns the function that unsubscribes. After a crash every request rejects. */
  onCrash(listener: (error: Error) => void): () => void;
  /** Aborts when the run is disposed of. */
  readonly lifetime: AbortSignal;
  /** Frees the run's memory. Every request rejects from then on. */
  dispose(): void;
}
