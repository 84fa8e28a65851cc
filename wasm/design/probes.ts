/** What the segment schedule and the recursion tree views read of a multiplier. */
import type { Frame } from '#sim';

/** (A_first + … + A_last)·(B_first + … + B_last), two segments wide. */
export interface PartialProduct {
  readonly first: number;
  readonly last: number;
  /** The indices of its segments, as the paper writes them: `234`. */
  readonly label: string;
  /** The one or two positions, in segments, at which it is added to the whole product. */
  readonly offsets: readonly number[];
}

/** One cycle of the input accumulators, and what becomes of their product `stages` cycles later. */
export interface SegmentStep {
  /** The segment that both multiplexers select. */
  readonly segment: number;
  /** The accumulators load the segment; otherwise they add it, which may take it out again. */
  readonly load: boolean;
  /** The segments whose sum the accumulators hold after this step. */
  readonly held: readonly number[];
  /** An index into `products`: the one that this step completes or, in a stall, works towards. */
  readonly product: number;
  /** The next sum is more than one segment away, so this step's product is thrown away. */
  readonly stall: boolean;
  /** Bit i adds the product at segment `base + i`: 0b001, 0b011, 0b101, 0b110, or 0 in a stall. */
  readonly pattern: number;
  /** The position of the result register's lowest segment in the whole product. */
  readonly base: number;
  /** The result register moves up by one segment, and is reduced, as this product is added. */
  readonly shift: boolean;
}

/** Steps are indices into `steps`, or null where that part of the pipeline is empty. */
export interface SegmentState {
  /** The step whose segment the multiplexers pass to the accumulators at the coming edge. */
  readonly selecting: number | null;
  /** By pipeline stage. The first is in the accumulators; the last is added at the coming edge. */
  readonly multiplying: readonly (number | null)[];
  /** The last of `multiplying`. */
  readonly adding: number | null;
  readonly a: bigint;
  readonly b: bigint;
  readonly accumulatorA: bigint;
  readonly accumulatorB: bigint;
  /** The small multiplier's output, which belongs to `adding`. */
  readonly partialProduct: bigint;
  /** The partial product laid out in its pattern. */
  readonly patterned: bigint;
  /** The result register, and what it holds after the coming edge. */
  readonly result: bigint;
  readonly nextResult: bigint;
  /** The bits above the field's degree that the reduction folds back in this cycle. */
  readonly overflow: bigint;
}

export type SegmentSignal = Exclude<keyof SegmentState, 'multiplying' | 'overflow'>;

export interface SegmentProbe {
  readonly segments: number;
  /** Bits in a segment. */
  readonly width: number;
  readonly fieldBits: number;
  readonly stages: number;
  /** In the order of the formula: single segments first, then pairs, and so on. */
  readonly products: readonly PartialProduct[];
  /** In the order of execution, stalls included. */
  readonly steps: readonly SegmentStep[];
  /** The signal behind each value, for pointing at the waveforms. */
  readonly signals: Readonly<Record<SegmentSignal, string>>;
  read(frame: Frame): SegmentState;
  /** That part of the state alone, for a view that asks in a thousand cycles. */
  multiplying(frame: Frame): SegmentState['multiplying'];
}

export interface KaratsubaNode {
  /** The instance's path, which is unique. */
  readonly path: string;
  readonly role: 'root' | 'low' | 'middle' | 'high';
  readonly width: number;
  readonly kind: 'split' | 'gate' | 'schoolbook' | 'general';
  /** Pipeline registers on its operands, inside it (leaves only) and on its product. */
  readonly registers: {
    readonly operands: number;
    readonly inside: number;
    readonly product: number;
  };
  /** Its ports, outside those registers. Null in a tree too large to expose. */
  readonly signals: { readonly a: string; readonly b: string; readonly product: string } | null;
  /** Low, middle and high, or none. Made on demand: a tree can have thousands of nodes. */
  children(): readonly KaratsubaNode[];
}

export interface KaratsubaTree {
  readonly root: KaratsubaNode;
  readonly nodeCount: number;
  /** Levels of splitting above the deepest leaf. */
  readonly depth: number;
  readonly stages: number;
  /** Stages beyond the logic's depth, which follow the root as plain registers. */
  readonly outputRegisters: number;
  /** The pipeline stage, from 0, that the wanted product is in; null when none is under way. */
  activeStage(frame: Frame): number | null;
}
