/** What mounted views add to the page as a whole: keyboard shortcuts and Export items. */
import { createContext, useContext, useEffect, useId, useRef } from 'react';
import { create, type StoreApi } from 'zustand';

type Contributions<T> = Readonly<Record<string, readonly T[]>>;

export interface Shortcut {
  /** Values of `KeyboardEvent.key`; a named key may have `Shift+` in front. */
  readonly keys: readonly string[];
  readonly label: string;
  /** Left out for a key or gesture that the view handles itself and only wants listed. */
  run?(key: string): void;
}

export interface ExportItem {
  readonly label: string;
  readonly hint?: string;
  /** The page shows the message of a rejection. */
  run(): void | Promise<void>;
}

export const useAllShortcuts = create<Contributions<Shortcut & { group: string }>>(() => ({}));
export const useAllExportItems = create<Contributions<ExportItem>>(() => ({}));

/** Registers again only when the items' texts change; `run` always reaches the latest closure. */
function useContribution<T extends { run?(key: string): unknown }>(
  store: StoreApi<Contributions<T>>,
  items: readonly T[],
): void {
  const owner = useId();
  const latest = useRef(items);
  useEffect(() => {
    latest.current = items;
  });
  const texts = JSON.stringify(items);
  useEffect(() => {
    const forwarding = latest.current.map((item, index) => ({
      ...item,
      run: item.run && ((key: string) => latest.current[index].run?.(key)),
    }));
    store.setState({ [owner]: forwarding });
    return () => {
      const others = Object.entries(store.getState()).filter(([id]) => id !== owner);
      store.setState(Object.fromEntries(others), true);
    };
  }, [store, owner, texts]);
}

/** Keys that work anywhere outside a text field, listed under `?` with this heading. */
export function useShortcuts(group: string, shortcuts: readonly Shortcut[]): void {
  useContribution(
    useAllShortcuts,
    shortcuts.map((shortcut) => ({ ...shortcut, group })),
  );
}

/** Names what the views below it show, where a page has several alike. */
export const ExportSubject = createContext<string | undefined>(undefined);

export function useExportItems(items: readonly ExportItem[]): void {
  const subject = useContext(ExportSubject);
  useContribution(
    useAllExportItems,
    subject ? items.map((item) => ({ ...item, label: `${subject}: ${item.label}` })) : items,
  );
}
