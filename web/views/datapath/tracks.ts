/** Gives each bus that crosses the channel between two layers a track, with few crossings. */

/** The places across the flow where a bus meets the layer before a channel, and the one after. */
export interface Terminals {
  readonly before: number[];
  readonly after: number[];
}

const CLEARANCE = 5;
/** Two wires on one line read as a short circuit, which is far worse than a crossing. */
const OVERLAP_COST = 100;

function spanOf({ before, after }: Terminals): [number, number] {
  return [Math.min(...before, ...after), Math.max(...before, ...after)];
}

function countWithin(places: number[], bus: Terminals): number {
  const [low, high] = spanOf(bus);
  return places.filter((place) => place > low && place < high).length;
}

function costOfOrder(first: Terminals, second: Terminals): number {
  const overlaps = first.after.some((a) => second.before.some((b) => Math.abs(a - b) < CLEARANCE));
  const crossings = countWithin(first.after, second) + countWithin(second.before, first);
  return crossings + (overlaps ? OVERLAP_COST : 0);
}

function areApart(a: Terminals, b: Terminals): boolean {
  const [[aLow, aHigh], [bLow, bHigh]] = [spanOf(a), spanOf(b)];
  return aHigh + CLEARANCE < bLow || bHigh + CLEARANCE < aLow;
}

/** Tracks count from 0 in the direction of flow. A bus that runs straight through takes none. */
export function assignTracks(buses: readonly Terminals[]): Map<Terminals, number> {
  const waiting = buses.filter((bus) => spanOf(bus)[0] < spanOf(bus)[1]);
  const tracks = new Map<Terminals, number>();
  while (waiting.length > 0) {
    const regrets = waiting.map((bus) =>
      waiting.reduce(
        (sum, other) => sum + Math.max(0, costOfOrder(bus, other) - costOfOrder(other, bus)),
        0,
      ),
    );
    const [next] = waiting.splice(regrets.indexOf(Math.min(...regrets)), 1);
    const inTheWay = [...tracks].filter(([bus]) => !areApart(bus, next));
    tracks.set(next, Math.max(0, ...inTheWay.map(([, track]) => track + 1)));
  }
  return tracks;
}
