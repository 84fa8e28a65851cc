import type { Highlight } from '#state';

/**
 * Whether something that stands for `target` is being pointed at. Signals decide where both name
 * some, as they are more exact than ids, which include whole kinds of unit.
 */
export function isLit(highlight: Highlight, { signals = [], ids = [] }: Highlight): boolean {
  const names = highlight.signals?.length && signals.length ? highlight.signals : highlight.ids;
  // A lesson names things without saying which of the two they are.
  return names?.some((name) => signals.includes(name) || ids.includes(name)) ?? false;
}
