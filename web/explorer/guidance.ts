import { createContext } from 'react';
import type { Panel } from '#state';

/** How a lesson adapts the explorer around it. */
export interface GuidanceValue {
  readonly extraPanels: readonly Panel[];
  /** The part of the page that the text is about. */
  readonly spotlight?: 'view' | 'waveforms' | 'cost';
  readonly stepKeys: readonly [back: string, forward: string];
  /** Replaces the plain change of a phone's tab. */
  chooseTab?(id: string): void;
}

export const UNGUIDED: GuidanceValue = { extraPanels: [], stepKeys: ['ArrowLeft', 'ArrowRight'] };

export const Guidance = createContext(UNGUIDED);
