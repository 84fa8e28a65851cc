/**
 * What the shared views show of a design, as data and as pure functions of one simulated cycle.
 * Labels and sentences are plain text in which `A_{2}` is a subscript and `x^{113}` a superscript.
 */
import type { Point } from '#math';
import type { Frame } from '#sim';
import type { KaratsubaTree, SegmentProbe } from './probes';

/** Each kind of unit has one colour in every view. */
export type UnitKind =
  'multiplier' | 'squarer' | 'adder' | 'reduction' | 'divider' | 'storage' | 'control' | 'bus';

export interface SignalGroup {
  readonly label: string;
  readonly signals: readonly string[];
}

/** A way to read a bus that only this core knows, such as signed digits or a normal basis. */
export interface ValueFormat {
  readonly id: string;
  readonly label: string;
  appliesTo(signal: string, width: number): boolean;
  format(value: bigint, width: number): string;
}

/** A line, counted from 1, of a path in `Sources` or of the run's `program` input. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

export interface Lane {
  readonly id: string;
  readonly label: string;
  readonly kind: UnitKind;
  /** Lanes of one unit, such as its pipeline stages, share a group. */
  readonly group?: string;
  /** The datapath block that does the work, where its id is neither the lane's nor the group's. */
  readonly block?: string;
}

/** What one lane does in one cycle. A lane without a slot is idle. */
export interface Slot {
  readonly lane: string;
  /** The formula: `p = X_{a}·Z_{d}`. */
  readonly label: string;
  /** The slot goes on with the operation that the lane held in the cycle before. */
  readonly continues?: boolean;
  /** A slot depends on the latest earlier one that `produces` a name which it `consumes`. */
  readonly produces?: readonly string[];
  readonly consumes?: readonly string[];
  /** The line of the listing that the operation comes from. */
  readonly source?: SourceLine;
}

export interface Schedule {
  readonly lanes: readonly Lane[];
  slots(frame: Frame): Slot[];
}

export interface Block {
  readonly id: string;
  readonly label: string;
  readonly kind: UnitKind;
  readonly shape: 'register' | 'logic' | 'multiplexer' | 'port';
  /** The first is shown live on the block; a click adds them all to the waveforms. */
  readonly signals: readonly string[];
  /** Replaces the live value by a few words, such as a multiplexer's choice. */
  caption?(frame: Frame): string;
  /** For a block that can work on its own. Otherwise it is lit while one of its wires is. */
  active?(frame: Frame): boolean;
}

export interface Wire {
  readonly from: string;
  readonly to: string;
  /** The wire carries a result back upstream, so the layout must not follow it. */
  readonly feedback?: boolean;
  /** Left out where that is not known. */
  active?(frame: Frame): boolean;
}

/** Laid out automatically. About 6 to 16 blocks stay readable. */
export interface Diagram {
  readonly blocks: readonly Block[];
  readonly wires: readonly Wire[];
}

export interface Instruments {
  /** The waveforms that a visitor sees first. */
  readonly signals: readonly SignalGroup[];
  /** The first that applies to a signal is its default. */
  readonly formats?: readonly ValueFormat[];
  readonly datapath: Diagram;
  readonly schedule?: Schedule;
  readonly segmentMultiplier?: SegmentProbe;
  readonly karatsubaTree?: KaratsubaTree;
  /** One sentence that says what the hardware is doing. */
  narrate(frame: Frame): string;
  /** Without `narrate`: how the sentence begins, before the names of the states. */
  topic?(frame: Frame): string;
  /** A signal that changes whenever a new operation starts, such as the program counter. */
  readonly operationSignal?: string;
  /** For the power view: what this run hides of the key, and what it gives away. */
  readonly leakage?: string;
  /** The index of the scalar's bit in progress. */
  scalarBit?(frame: Frame): number | null;
  /** The microprogram's listings, and the lines that are being carried out. */
  readonly program?: { readonly files: readonly string[]; lines(frame: Frame): SourceLine[] };
  /** The points in the working registers, or null in a cycle in which they are half-written. */
  points?(frame: Frame): { label: string; point: Point }[] | null;
}
