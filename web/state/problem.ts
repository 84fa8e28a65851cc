import type { Settings } from '#design';

/** Why the run that was asked for is not on screen. */
export type Problem =
  | {
      readonly kind: 'link';
      readonly message: string;
      readonly nearest: { readonly coreId: string; readonly settings: Settings };
    }
  | { readonly kind: 'needs-tools' }
  | {
      readonly kind: 'build';
      readonly message: string;
      /** The file, with its line if that is known. */
      readonly place?: string;
    }
  | { readonly kind: 'failure'; readonly message: string; readonly needsReload: boolean }
  | { readonly kind: 'cancelled' };

/** A browser remembers that a module failed to load, so only reloading the page tries again. */
export function isLostModule(error: unknown): boolean {
  return (
    error instanceof Error &&
    /dynamically imported module|module script|preload CSS/i.test(error.message)
  );
}
