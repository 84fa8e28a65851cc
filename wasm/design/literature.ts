/** What a core contributes to the design space: its papers' results, and its own studies. */
import type { Parameters, ParameterValue, Settings } from './parameters';

export interface Paper {
  readonly authors: string;
  readonly title: string;
  readonly year?: number;
}

/** What is known of every design of ours. `metrics.ts` has the labels and units. */
export type MetricId =
  | 'lut6'
  | 'lut4'
  | 'flipFlops'
  | 'memoryBits'
  | 'dsp'
  | 'blockRams'
  | 'multiplierGates'
  | 'cycles'
  | 'totalCycles'
  | 'delayNs'
  | 'periodNs'
  | 'timeUs'
  | 'throughput'
  | 'areaTime'
  | 'areaCycles';

export type Figures = Readonly<Record<MetricId, number>>;

/**
 * What a paper can count just as we do. There is no delay, time or throughput among these: a
 * paper's clock is that of its own device, and an axis never mixes devices.
 */
export const SHARED_FIGURES = [
  'lut6',
  'lut4',
  'flipFlops',
  'multiplierGates',
  'cycles',
  'totalCycles',
] as const satisfies readonly MetricId[];

export type SharedFigure = (typeof SHARED_FIGURES)[number];

/** What only papers report. None is a `MetricId`, so none can be put on an axis of ours. */
export const PAPER_FIGURES = {
  slices: { label: 'Area', unit: 'slices', name: 'Slices' },
  alms: { label: 'Area', unit: 'Stratix II ALMs', name: 'ALMs' },
  aluts: { label: 'Area', unit: 'Cyclone V ALUTs', name: 'ALUTs' },
  almCycles: { label: 'Area × cycles', unit: 'ALM·cycles', name: 'ALM·cycles' },
  products: { label: 'Critical path', unit: 'products', name: 'Products in a row' },
  clockMhz: { label: 'Routed clock', unit: 'MHz' },
  routedUs: { label: 'Routed time', unit: 'µs' },
  routedThroughput: { label: 'Routed throughput', unit: 'operations/s' },
} as const;

export type PublishedFigure = SharedFigure | keyof typeof PAPER_FIGURES;

/** A figure's key is its unit. Nothing is ever converted from one to another. */
export type PublishedFigures = Readonly<Partial<Record<PublishedFigure, number>>>;

export interface PublishedResult {
  /** What tells this row from the paper's others: "Extended coprocessor", "2 multipliers". */
  readonly label: string;
  readonly paper: Paper;
  /** The place in the paper: "Table 2". */
  readonly where: string;
  /** Whose design it is, if the paper quotes it from another. We have no design that is near it. */
  readonly quotedFrom?: string;
  readonly device: string;
  /** The id of the operation that was timed. */
  readonly op: string;
  /** Our nearest design. Its `curve`, or else its `width`, decides which charts show the row. */
  readonly settings: Settings;
  readonly printed: PublishedFigures;
  /** What the printed figures are for, if not the whole operation: "a scalar of 2 bits". */
  readonly printedFor?: string;
  /** Figures for the whole operation that follow from the paper. They replace the printed ones. */
  readonly derived?: { readonly figures: PublishedFigures; readonly basis: string };
  /** Figures in our units that count other work than ours do. The note says why. */
  readonly unlike?: readonly SharedFigure[];
  /** Loading and reading would add under 1%, so the cycles stand for the total as well. */
  readonly negligibleLoading?: boolean;
  /** One or two neutral sentences. */
  readonly note?: string;
}

/** A quantity that only one study needs, such as a speed-up. */
export interface DerivedQuantity {
  readonly label: string;
  readonly unit: string;
  /** It depends on the clock period. */
  readonly clocked?: boolean;
  /** @param first the first design of the same line, for ratios. */
  of(figures: Figures, first: Figures, parameters: Parameters): number;
}

export type Quantity = MetricId | DerivedQuantity;

/** Designs from a paper's table or formula. A chart reads its own quantities off their figures. */
export interface PublishedLine {
  readonly label: string;
  readonly paper: Paper;
  readonly points: readonly {
    readonly parameters: Parameters;
    readonly figures: PublishedFigures;
  }[];
}

export interface StudyChart {
  /** The swept parameter, unless given. */
  readonly x?: Quantity;
  readonly y: Quantity;
  readonly log?: 'x' | 'y' | 'both';
  /** Drawn dashed beside our hardware, from their shared figures alone. */
  readonly published?: readonly PublishedLine[];
}

/** A chart in a paper's own units, on which none of our designs appears. */
export interface PaperChart {
  /** What tells it from another chart of the same figures. */
  readonly subject?: string;
  /** The swept parameter, unless given. */
  readonly x?: PublishedFigure;
  readonly y: PublishedFigure;
  readonly lines: readonly PublishedLine[];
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
  readonly paperCharts?: readonly PaperChart[];
}

/** The default export of a core's `published.ts`. */
export interface Literature {
  readonly results: readonly PublishedResult[];
  /** Of the results, shown with their tables. */
  readonly charts?: readonly (PaperChart & { readonly x: PublishedFigure })[];
  readonly studies: readonly Study[];
}
