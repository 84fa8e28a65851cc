/** What drivers and views know of a simulation. */
import type { Manifest } from './manifest';

export interface Signal {
  /** The path below the top module: `done_o`, `u_multiplier.acc_a_q`, `gen_lane[0].u_unit.x_q[2]`. */
  readonly name: string;
  readonly width: number;
}

/**
 * The model in one cycle. In cycle c the registers hold what c clock edges have made of them since
 * reset, and the inputs are those that the next edge will sample. An unknown name throws a
 * `MissingNameError`.
 */
export interface Frame {
  readonly cycle: number;
  has(name: string): boolean;
  value(name: string): bigint;
  /** For control signals: throws on one that is wider than 32 bits. */
  number(name: string): number;
  /** The name that its enum gives a signal's value, or else the value in decimal. */
  state(name: string): string;
  /** A package's enum member or parameter: `rsd_pkg::OpDiv`. */
  constant(name: string): number;
}

export interface PhaseName {
  /** A stable word that lessons and tests refer to: `load`, `step`, `inversion`, `read`. */
  readonly id: string;
  /** For the reader: "Key bit 17". */
  readonly label: string;
}

/** Cycles `start` to `end - 1`. The phases of a run follow each other without gaps. */
export interface Phase extends PhaseName {
  readonly start: number;
  readonly end: number;
}

/** Names the phases that the hardware goes through. `phaseOf` runs when a watched signal changes. */
export interface PhaseProbe {
  /** Signals of at most 32 bits that change rarely. */
  readonly watch: readonly string[];
  phaseOf(frame: Frame): PhaseName;
}

export type PinValues = Readonly<Record<string, bigint | number>>;

/** All that a driver may do. What it does is recorded, so that any cycle can be replayed. */
export interface Pins {
  readonly cycle: number;
  /** Starts a phase at the current cycle. */
  phase(name: PhaseName): void;
  /** Drives inputs for one cycle. Afterwards strobes return to 0 and other inputs hold. */
  step(values?: PinValues): void;
  /** Drives inputs that are not strobes, such as a read address, without a clock edge. */
  set(values: PinValues): void;
  read(port: string): bigint;
  /** As in a frame, so that a driver takes its addresses and codes from the RTL. */
  constant(name: string): number;
  readonly manifest: Manifest;
  /** Clocks until the one-bit output is at the level, high unless given; at once if it already is. */
  waitFor(port: string, probe?: PhaseProbe, level?: 0 | 1): Promise<void>;
}

/** The text of the RTL folder by path: `lib/karatsuba.sv`, `cores/ladder/step.ucode`. */
export type Sources = Readonly<Record<string, string>>;
