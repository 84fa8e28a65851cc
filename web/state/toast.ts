import { create } from 'zustand';

export interface Toast {
  readonly tone: 'info' | 'good' | 'bad';
  readonly text: string;
  /** For work in progress. The toast then stays until it is replaced. */
  cancel?(): void;
}

export const useToast = create<{ toast: Toast | null }>(() => ({ toast: null }));

/** A passing message in the corner of the page. Null removes it. */
export function showToast(toast: Toast | null): void {
  useToast.setState({ toast });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
