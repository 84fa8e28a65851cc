import { create } from 'zustand';
import type { DroppedFiles, Verdict } from '#design';

export interface FileCheck {
  readonly name: string;
  /** About its parts that are not used. */
  readonly notes: readonly string[];
  readonly verdicts: readonly Verdict[];
  readonly core?: { readonly id: string; readonly title: string };
  /** Why the file cannot be checked. */
  readonly refusal?: string;
}

/** Files of test vectors that are being checked, or have been. */
export interface Check {
  readonly files: readonly FileCheck[];
  readonly total: number;
  /** The cases that have been read, which all are before any runs. */
  readonly read: number;
  readonly state: 'reading' | 'running' | 'finished' | 'stopped';
  /** Why it stopped, unless the person did. */
  readonly error?: string;
  stop(): void;
}

interface Workbench {
  readonly dialog: 'import' | 'check' | 'add' | 'module' | 'proof' | null;
  /** The hardware that was dropped on the page. */
  readonly dropped: DroppedFiles['files'];
  readonly check: Check | null;
  /** The text in the import dialog. It stays until it is a key, so that a fault can be mended. */
  readonly pasted: string;
}

export const useWorkbench = create<Workbench>(() => ({
  dialog: null,
  dropped: [],
  check: null,
  pasted: '',
}));

export function closeDialog(): void {
  useWorkbench.setState({ dialog: null });
}

export function askForNewModule(): void {
  useWorkbench.setState({ dialog: 'module' });
}
