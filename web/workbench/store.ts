import { create } from 'zustand';
import type { Verdict } from '../../wasm/cores/check';

/** A file of test vectors that is being checked, or has been. */
export interface Check {
  readonly name: string;
  readonly coreId: string;
  readonly total: number;
  readonly verdicts: readonly Verdict[];
  readonly state: 'running' | 'finished' | 'stopped';
  /** Why it stopped, unless the person did. */
  readonly error?: string;
  stop(): void;
}

export const useWorkbench = create<{ dialog: 'import' | 'check' | null; check: Check | null }>(
  () => ({
    dialog: null,
    check: null,
  }),
);

export function closeDialog(): void {
  useWorkbench.setState({ dialog: null });
}
