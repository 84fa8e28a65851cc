import { create } from 'zustand';
import type { RunHandle } from '#engine';

/** What a lesson keeps out of sight. A run takes it on as it is shown. */
export interface Veil {
  /** `result`, `key`, `narration`, `waveforms`, `cost`, and ids of panels. */
  readonly hidden: readonly string[];
  /** If there is a list, only these panels stay. */
  readonly panels?: readonly string[];
  /** The last cycle that may be seen. */
  lastCycle?(run: RunHandle): Promise<number>;
}

export const NO_VEIL: Veil = { hidden: [] };

export const useVeil = create<Veil>(() => NO_VEIL);
