/** What waveforms and the power view get of a run: plain data that a worker can transfer. */
import { wordsToBigInt } from './words';

/** The bits of a signal from `low` to `low + width - 1`. */
export interface Slice {
  readonly name: string;
  readonly low: number;
  readonly width: number;
}

/** Cycles `from` to `to - 1`, with no more detail than `resolution` cycles can show. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly resolution: number;
}

/**
 * A slice as stretches, each ending where the next starts. A stretch holds one value or is busy:
 * it stands for several in a row, all shorter than the resolution. Every cycle was looked at, so
 * no pulse is lost, and the ends of every stretch are exact.
 */
export interface Wave {
  readonly starts: Uint32Array;
  readonly busy: Uint8Array;
  /** Each stretch has `stride` words, whose value starts at bit `shift`. */
  readonly words: Uint32Array;
  readonly stride: number;
  readonly shift: number;
}

export function stretchValue({ words, stride, shift }: Wave, index: number): bigint {
  return wordsToBigInt(words, index * stride, stride) >> BigInt(shift);
}

/** Bit flips per cycle, with one entry for every `resolution` cycles of a span. */
export interface Flips {
  readonly max: Uint32Array;
  readonly mean: Float32Array;
}

/** A cycle in which the slice changes: to `value`, if there is one. */
export interface SearchTarget {
  readonly slice: Slice;
  readonly value?: bigint;
}
