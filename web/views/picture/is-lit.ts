import type { Highlight } from '../../state/highlight';

/**
 * Whether something that stands for `target` is being pointed at. Signals decide where both name
 * some, as they are more exact than ids, which include whole kinds of unit.
 */
export function isLit(highlight: Highlight, target: Highlight): boolean {
  const key = highlight.signals?.length && target.signals?.length ? 'signals' : 'ids';
  return highlight[key]?.some((name) => target[key]?.includes(name)) ?? false;
}
