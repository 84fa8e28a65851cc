/** What a chart shows, in the units of its axes. Colours are CSS colours or `var(--token)`. */
import type { Paper } from '#design';
import type { Cell, DesignPoint } from '#space';

export interface Axis {
  /** With the unit. */
  readonly title: string;
  /** Its name in a saved table, if not the title. */
  readonly column?: string;
  readonly log?: boolean;
  /** Its figures depend on the clock period. */
  readonly clocked?: boolean;
  /** Replaces the automatic ticks. */
  readonly ticks?: readonly { readonly value: number; readonly label: string }[];
  /** A linear axis starts at zero unless this is set. */
  readonly tight?: boolean;
}

export type Shape = 'circle' | 'square' | 'triangle' | 'wedge' | 'diamond' | 'star';

/** Marks that look alike share one of these, which is then drawn only once. */
export interface MarkStyle {
  readonly shape: Shape;
  readonly colour: string;
  readonly filled: boolean;
  readonly radius: number;
  /** A second outline around the first. */
  readonly doubled?: boolean;
}

export interface MarkText {
  readonly title: string;
  readonly lines: readonly string[];
}

export interface Mark {
  readonly key: string;
  readonly x: number;
  readonly y: number;
  readonly style: MarkStyle;
  /** The design whose parameters and figures fill the mark's row of the table. */
  readonly design?: DesignPoint;
  /** Where the figures come from, if not from `design`. */
  readonly source?: DesignPoint | Paper;
  /** Further cells of that row, by column. */
  readonly cells?: Readonly<Record<string, Cell>>;
  describe(): MarkText;
  link?(): string;
  open?(): void;
}

export type Position = Pick<Mark, 'x' | 'y'>;

export interface Line {
  readonly key: string;
  readonly points: readonly Position[];
  readonly colour: string;
  readonly dashed?: boolean;
  /** Draws a front: level, then straight up or down to the next point. */
  readonly stepped?: boolean;
}

/** Words beside a position, and perhaps a ring around it. */
export interface Callout extends Position {
  readonly key: string;
  readonly label: string;
  readonly colour: string;
  readonly ring?: boolean;
}

/** A labelled line across the whole plot. */
export interface Rule {
  readonly axis: 'x' | 'y';
  readonly value: number;
  readonly label: string;
}

export interface LegendEntry {
  readonly label: string;
  readonly mark?: MarkStyle;
  readonly line?: Pick<Line, 'colour' | 'dashed'>;
}

export interface Scene {
  readonly x: Axis;
  readonly y: Axis;
  /** Later marks lie on top. */
  readonly marks: readonly Mark[];
  readonly lines?: readonly Line[];
  readonly callouts?: readonly Callout[];
  readonly rules?: readonly Rule[];
  readonly legend: readonly LegendEntry[];
}

/** The magnification, and the shift as a share of the plot's width and height. */
export interface Zoom {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

export const NO_ZOOM: Zoom = { k: 1, x: 0, y: 0 };
