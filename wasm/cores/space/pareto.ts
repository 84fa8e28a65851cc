/** The items that no other beats in both of two costs, in the order of the first. */
export function paretoFront<T>(
  items: readonly T[],
  first: (item: T) => number,
  second: (item: T) => number,
): T[] {
  const sorted = items
    .map((item) => ({ item, a: first(item), b: second(item) }))
    .filter(({ a, b }) => Number.isFinite(a) && Number.isFinite(b))
    .sort((p, q) => p.a - q.a || p.b - q.b);
  const front: T[] = [];
  let best = Infinity;
  for (const { item, b } of sorted) {
    if (b >= best) continue;
    best = b;
    front.push(item);
  }
  return front;
}
