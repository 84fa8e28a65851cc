/**
 * Sorts the items once, and gives a function that finds the front among those which `counts`
 * accepts: the items that no other beats in both of two costs, in the order of the first.
 */
export function paretoFinder<T>(
  items: readonly T[],
  first: (item: T) => number,
  second: (item: T) => number,
): (counts?: (item: T) => boolean) => T[] {
  const sorted = items
    .map((item) => ({ item, a: first(item), b: second(item) }))
    .filter(({ a, b }) => Number.isFinite(a) && Number.isFinite(b))
    .sort((p, q) => p.a - q.a || p.b - q.b);
  return (counts = () => true) => {
    const front: T[] = [];
    let best = Infinity;
    for (const { item, b } of sorted) {
      if (b >= best || !counts(item)) continue;
      best = b;
      front.push(item);
    }
    return front;
  };
}
