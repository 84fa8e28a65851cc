/** A core is described once. Build flags, controls, links, flags and tests all follow from this. */
import type { Clocking, Pins, Run, Sources } from '#sim';
import type { Contract } from './claims';
import type { CostConstants, CostModel } from './cost-model';
import type { Audit } from './fault/fault';
import type { Instruments } from './instruments';
import type { KeyModel } from './key-model';
import type { Literature, Paper } from './literature';
import type { Inputs, Operation } from './operation';
import type { Description, Handshake, PluggedMultiplier } from './own/description';
import type { Parameters, ParameterSpec, Settings } from './parameters';
import type { Safeguards } from './safeguards';

export interface Preset {
  readonly id: string;
  readonly label: string;
  readonly settings: Settings;
}

/** A number is passed as an integer, and a bigint as a vector, just wide enough unless sized. */
export type Literal = number | bigint | { readonly value: bigint; readonly width: number };

/** Verilator finds the files and all else from the top module. Equal hardware shares one model. */
export interface Hardware {
  /** It lies in the file of its name, unless `files` has it. */
  readonly top: string;
  /** A text names a package's constant. */
  readonly parameters?: Readonly<Record<string, Literal | string>>;
  /** Unless given, `clk_i` and an active-low `rst_ni`. */
  readonly clocking?: Clocking;
  /** A person's files, which take the place of ours at the same path or are added. */
  readonly overlay?: Sources;
  /** For a design that needs nothing of ours: all that the tools are given, in order. */
  readonly files?: readonly string[];
  /** Files that are given besides those which Verilator finds by the modules' names. */
  readonly added?: readonly string[];
  /** Inputs that command an action for one cycle. Idle cycles between actions must be harmless. */
  readonly strobes?: readonly string[];
  /** Modules whose signals are not shown, which keeps deep recursions fast. */
  readonly opaque?: readonly string[];
  /** Opaque modules whose many instances share their code, each with the signals that this code starts from. */
  readonly repeated?: Readonly<Record<string, readonly string[]>>;
  /** ROMs and tables by file name. Each takes the place of the default one in the RTL folder. */
  generate?(): Record<string, string>;
}

/** One configuration of a core. Making one is cheap: the methods do the work. */
export interface Design {
  /** The first is the default. */
  readonly operations: readonly Operation[];
  hardware(): Hardware;
  /** How to drive the ports, one step a line, for the datasheet. */
  protocol?(rtl: Pick<Pins, 'constant'>): readonly string[];
  /** What a person must know to read this design's results rightly. Shown with every run. */
  readonly notices?: readonly string[];
  /** The blocks that the operation's cycles rely on, or with none named, all of the hardware. */
  costModel?(op?: string): CostModel;
  /** What it leaves out follows from the manifest. */
  instruments?(op: string, inputs: Inputs): Partial<Instruments>;
  /** For a module that does not keep to our bus's rules: an export puts an adapter around it. */
  readonly handshake?: Handshake;
  /** For the export of a core that does k·P on ports of its own. */
  safeguards?(): Promise<Safeguards>;
  /** Of its units for binary fields, for `prove`. A module with a `handshake` needs none. */
  contracts?(rtl: Pick<Pins, 'constant'>): Promise<readonly Contract[]>;
  /** For the correlation attack, where every step of k·P takes the same cycles. */
  keyModel?(): Promise<KeyModel>;
  /** For a wrong operation on points: every operation of the run, beside what it should have given. */
  audit?(run: Run, inputs: Inputs, op: string): Promise<Audit>;
}

export interface Core<P extends Parameters = Parameters> {
  readonly id: string;
  readonly title: string;
  /** In the order of resolution: each may depend on those before it. */
  readonly parameters: readonly ParameterSpec<P>[];
  design(parameters: P, sources: Sources, multiplier?: PluggedMultiplier): Design;

  /** One or two sentences for a newcomer, with every acronym spelt out. */
  readonly summary?: string;
  readonly papers?: readonly Paper[];
  /** The first holds the defaults. */
  readonly presets?: readonly Preset[];
  /**
   * With these, `costModel` and each operation's `predictCycles`, a design has an estimate.
   * Otherwise every figure is synthesised or simulated.
   */
  readonly constants?: CostConstants;
  /**
   * What the hosted site ships besides presets and lessons: all valid combinations of each grid.
   * For a design of a person's own, the values that its core.yaml lists.
   */
  readonly catalogue?: readonly Grid[];
  /** For a core that takes a plugged multiplier: the parameters that then have no meaning. */
  readonly multiplierParameters?: readonly string[];
  /** A field operation on parallel ports, with nothing around it. Charts keep these apart. */
  readonly isBare?: boolean;
  /** Set for a design of a person's own: all that it was made from. */
  readonly own?: Description;
  /** `() => import('./published')`: only the design space loads it. */
  literature?(): Promise<{ default: Literature }>;
}

export type Grid = Readonly<Record<string, readonly (string | number)[]>>;

/** The id of the core whose views and manual page a variant shares. */
export const baseOf = ({ id, own }: Core): string => (own?.kind === 'variant' ? own.base : id);

/** How to name the core on a command line. */
export const coreArgument = ({ id, own }: Core): string => own?.folder ?? id;

export function presetsOf({ presets }: Core): readonly Preset[] {
  return presets ?? [{ id: 'default', label: 'Defaults', settings: {} }];
}

function combinations(grid: Grid): Settings[] {
  return Object.entries(grid).reduce<Settings[]>(
    (partial, [name, values]) =>
      partial.flatMap((rest) => values.map((value) => ({ ...rest, [name]: value }))),
    [{}],
  );
}

/** The settings of every design in the core's grids. It may refuse some. */
export function catalogueOf({ catalogue = [] }: Core): Settings[] {
  return catalogue.flatMap(combinations);
}
