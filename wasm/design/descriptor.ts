/** A core is described once. Build flags, controls, links, flags and tests all follow from this. */
import type { Sources } from '../sim/types';
import type { CostConstants, CostModel } from './cost-model';
import type { Instruments } from './instruments';
import type { Inputs, Operation } from './operation';
import type { Parameters, ParameterSpec } from './parameters';
import type { Literature } from '../space/published';

export interface Paper {
  readonly authors: string;
  readonly title: string;
  readonly year?: number;
}

/** Parameters, `op` and inputs by their public names, as a link or a command line gives them. */
export type Settings = Readonly<Record<string, string | number>>;

export interface Preset {
  readonly id: string;
  readonly label: string;
  readonly settings: Settings;
}

/** Everything that Verilator, Yosys and Icarus need. Equal hardware shares one cached model. */
export interface Hardware {
  /** The top module. It has `clk_i` and an asynchronous, active-low `rst_ni`. */
  readonly top: string;
  /** Paths in `Sources`, packages first. */
  readonly files: readonly string[];
  /** Generated packages (ROMs, tables) by file name. They are compiled after the files' packages. */
  readonly generated: Readonly<Record<string, string>>;
  /** Parameters of the top module. A bigint is passed as a vector, a number as an integer. */
  readonly parameters: Readonly<Record<string, number | bigint>>;
  /** Inputs that command an action for one cycle. Idle cycles between actions must be harmless. */
  readonly strobes: readonly string[];
  /** Modules whose signals are not exposed, which keeps deep recursions fast. */
  readonly opaque: readonly string[];
  /** Modules that stand in for a processor's software, which a power trace leaves out. */
  readonly uncounted?: readonly string[];
}

/** One configuration of a core. Making one is cheap: the methods do the work. */
export interface Design {
  /** The first is the default. */
  readonly operations: readonly Operation[];
  /** How to drive the ports, one step a line, for the datasheet. */
  readonly protocol: readonly string[];
  /** What a person must know to read this design's results rightly. Shown with every run. */
  readonly notices?: readonly string[];
  hardware(): Hardware;
  /** The blocks that the operation's cycles rely on, or with none named, all of the hardware. */
  costModel(op?: string): CostModel;
  instruments(op: string, inputs: Inputs): Instruments;
}

export interface Core<P extends Parameters = Parameters> {
  readonly id: string;
  readonly title: string;
  /** One or two sentences for a newcomer, with every acronym spelt out. */
  readonly summary: string;
  readonly papers: readonly Paper[];
  /** In the order of resolution: each may depend on those before it. */
  readonly parameters: readonly ParameterSpec<P>[];
  /** The first holds the defaults. */
  readonly presets: readonly Preset[];
  readonly constants: CostConstants;
  /** What the hosted site ships besides presets and lessons: all valid combinations of each grid. */
  readonly catalogue: readonly Readonly<Record<string, readonly (string | number)[]>>[];
  design(parameters: P, sources: Sources): Design;
  /** `() => import('./published')`: only the design space loads it. */
  literature?(): Promise<{ default: Literature }>;
}
