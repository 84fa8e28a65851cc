import type { ComponentType } from 'react';
import type { Configuration, Instruments, Parameters } from '#design';
import type { RunHandle } from '#engine';
import type { Frame, Sources } from '#sim';
import type { Veil } from './veil';

/** All of these belong to one finished run: a view never sees a mixture of two. */
export interface ViewProps {
  readonly configuration: Configuration;
  readonly instruments: Instruments;
  readonly sources: Sources;
  readonly run: RunHandle;
  readonly veil: Veil;
  /** The latest frame that has arrived. While the cursor moves, it may lag behind `cycle`. */
  readonly frame: Frame;
  readonly cycle: number;
  /** Rounds and clamps to the run. */
  seek(cycle: number): void;
}

/** A tab of the main panel. Its component fills a box of fixed size, and scrolls inside it. */
export interface Panel {
  readonly id: string;
  readonly label: string;
  readonly Component: ComponentType<ViewProps>;
}

export interface CostPanelProps {
  /** What the controls say now. It runs ahead of the simulation while a slider is dragged. */
  readonly configuration: Configuration;
  readonly sources: Sources;
  /** Null until the run of this very configuration has finished. */
  readonly run: RunHandle | null;
  /** False while a slider is dragged: show the estimate, and start no synthesis. */
  readonly settled: boolean;
  /** Opens another configuration of the same core, keeping the inputs where they fit. */
  select(parameters: Parameters): void;
}
