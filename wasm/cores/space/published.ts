/** What a core contributes to the design space: its papers' results, and its own studies. */
import type { Paper, Settings } from '../descriptor';
import type { Parameters, ParameterValue } from '../parameters';

/** What is known of every design of ours. `metrics.ts` has the labels and units. */
export type MetricId =
  | 'lut6'
  | 'lut4'
  | 'flipFlops'
  | 'memoryBits'
  | 'multiplierGates'
  | 'cycles'
  | 'totalCycles'
  | 'delayNs'
  | 'timeUs'
  | 'throughput'
  | 'areaTime'
  | 'areaCycles';

export type Figures = Readonly<Record<MetricId, number>>;

/** Give only what the paper prints. Nothing is ever converted between devices or units. */
export interface PublishedFigures {
  /** In the paper's own unit, such as "slices", "ALMs" or "4-input LUTs". Prefer LUTs. */
  readonly area?: { readonly value: number; readonly unit: string };
  readonly flipFlops?: number;
  readonly cycles?: number;
  readonly clockMhz?: number;
  readonly timeUs?: number;
  /** Operations a second. */
  readonly throughput?: number;
}

export interface PublishedResult {
  /** What tells this row from the paper's others: "Extended coprocessor", "2 multipliers". */
  readonly label: string;
  readonly paper: Paper;
  /** The place in the paper: "Table 2". */
  readonly where: string;
  readonly device: string;
  /** The id of the operation that was timed. */
  readonly op: string;
  /** Our nearest design. Its `curve`, or else its `width`, decides which charts show the row. */
  readonly settings: Settings;
  readonly printed: PublishedFigures;
  /** One or two neutral sentences, needed where a printed figure measures something else. */
  readonly note?: string;
  /** The figures that change when the same design does the whole operation, and on what basis. */
  readonly likeForLike?: PublishedFigures & { readonly basis: string };
}

/** A quantity that only one study needs, such as a speed-up. */
export interface DerivedQuantity {
  readonly label: string;
  readonly unit: string;
  /** @param first the first design of the same line, for ratios. */
  of(figures: Figures, first: Figures, parameters: Parameters): number;
}

export type Quantity = MetricId | DerivedQuantity;

/** Numbers from a paper's table or formula, drawn dashed beside our hardware. */
export interface PublishedLine {
  /** With the device and, if it is not the axis's, the unit: "Equation 7, Stratix II ALMs". */
  readonly label: string;
  readonly paper: Paper;
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface StudyChart {
  /** The swept parameter, unless given. */
  readonly x?: Quantity;
  readonly y: Quantity;
  readonly log?: 'x' | 'y' | 'both';
  readonly published?: readonly PublishedLine[];
}

/** One parameter swept over a few lines of designs. Values that the core refuses are left out. */
export interface Study {
  /** Unique within the core. Links carry it. */
  readonly id: string;
  readonly title: string;
  /** One to three sentences: the question, and what to look for. */
  readonly description: string;
  /** Shared by all lines: the curve, `op` and other parameters. */
  readonly settings: Settings;
  readonly parameter: string;
  /** The parameter's own charted values, unless given. */
  readonly values?: readonly ParameterValue[];
  /** A line's settings override the study's, and its `parameter` and `values` too. */
  readonly lines: readonly {
    readonly label: string;
    readonly settings: Settings;
    readonly parameter?: string;
    readonly values?: readonly ParameterValue[];
  }[];
  readonly charts: readonly StudyChart[];
}

/** The default export of a core's `published.ts`. */
export interface Literature {
  readonly results: readonly PublishedResult[];
  readonly studies: readonly Study[];
}
