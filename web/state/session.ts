/** What the explorer holds. `loader.ts` fills it from the link, and `editing.ts` from controls. */
import { create } from 'zustand';
import type { Configuration, Instruments } from '#design';
import type { RunHandle } from '#engine';
import type { Sources } from '#sim';
import { NO_DRAFTS, type Drafts } from './drafts';
import type { Problem } from './problem';
import type { Veil } from './veil';
import type { Panel } from './view';

/** A finished run with all that belongs to it. It is only ever replaced as a whole. */
export interface Shown {
  readonly configuration: Configuration;
  readonly sources: Sources;
  readonly instruments: Instruments;
  readonly panels: readonly Panel[];
  readonly run: RunHandle;
  readonly veil: Veil;
}

export type Activity =
  | {
      readonly stage: 'model';
      readonly message: string;
      /** The cycles that edited listings come to, which are known long before their model. */
      readonly scheduled?: number;
    }
  | { readonly stage: 'run'; readonly cycle: number; readonly expected: number };

/** What an edit of the RTL did. Areas are null until synthesis has answered. */
export interface SourceChange {
  readonly cycles: readonly [before: number, after: number];
  readonly lut6: readonly [before: number | null, after: number] | null;
}

export interface Session extends Drafts {
  readonly sources: Sources;
  /** The latest valid configuration that was asked for. The controls show it. */
  readonly configuration: Configuration | null;
  /** Where a slider is being dragged to. */
  readonly draft: Configuration | null;
  /** The editor holds a text that has been neither run nor refused. */
  readonly hasUnrunProgram: boolean;
  /** The last good run. */
  readonly shown: Shown | null;
  readonly cycle: number;
  readonly playing: boolean;
  readonly activity: Activity | null;
  readonly problem: Problem | null;
  /** The editor shows the problem at its line, so no notice need repeat it. */
  readonly isProblemListed: boolean;
  readonly sourceChange: SourceChange | null;
}

export const EMPTY_SESSION: Session = {
  sources: {},
  configuration: null,
  draft: null,
  ...NO_DRAFTS,
  hasUnrunProgram: false,
  shown: null,
  cycle: 0,
  playing: false,
  activity: null,
  problem: null,
  isProblemListed: false,
  sourceChange: null,
};

export const useSession = create<Session>(() => EMPTY_SESSION);

/** The run on screen, if it is the one that the link and the controls describe. */
export function currentRun({ shown, configuration }: Session): Shown | null {
  return shown?.configuration === configuration ? shown : null;
}

/** The run on screen, if it also is that of everything typed. Only this one deserves a verdict. */
export function acceptedRun(session: Session): Shown | null {
  const { refusals, hasUnrunProgram, shown } = session;
  return refusals.length > 0 || hasUnrunProgram || shown?.run.stop ? null : currentRun(session);
}
