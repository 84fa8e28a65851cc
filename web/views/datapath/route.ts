/**
 * Routes wires on a lattice over the grid, each along its cheapest path. In both directions the
 * lattice repeats three lines in a gutter and three through a block, and ends with a gutter.
 */
import type { Cell, Link } from './place';

export type Crossing = readonly [x: number, y: number];

export interface Routing {
  /** For each link every lattice point that it visits, from inside its source to inside its target. */
  readonly paths: readonly (readonly Crossing[])[];
  readonly cost: number;
}

export const TRACKS = 3;
export const PERIOD = 2 * TRACKS;

/** Whole numbers, so that the search can keep its frontier in buckets. */
const COSTS = { step: 2, ownBus: 1, bend: 7, offCentre: 3, border: 1, crossing: 14, overlap: 300 };
const HEADINGS: readonly Crossing[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const NOBODY = -1;

class Lattice {
  readonly width: number;
  readonly height: number;
  /** By point: the block over it, and the source of a wire through it. */
  private readonly blocks: Int16Array;
  private readonly visitors: Int16Array;
  /** By point and heading: the source of the wire that arrives that way. */
  private readonly arrivals: Int16Array;

  constructor(cells: readonly Cell[]) {
    this.width = (Math.max(...cells.map(({ column }) => column)) + 1) * PERIOD + TRACKS;
    this.height = (Math.max(...cells.map(({ row }) => row)) + 1) * PERIOD + TRACKS;
    this.blocks = new Int16Array(this.width * this.height).fill(NOBODY);
    this.visitors = this.blocks.slice();
    this.arrivals = new Int16Array(4 * this.blocks.length).fill(NOBODY);
    cells.forEach(({ column, row }, block) => {
      for (let line = TRACKS; line < PERIOD; line++) {
        const first = (row * PERIOD + line) * this.width + column * PERIOD + TRACKS;
        this.blocks.fill(block, first, first + TRACKS);
      }
    });
  }

  crossingOf(state: number): Crossing {
    return [(state >> 2) % this.width, Math.floor((state >> 2) / this.width)];
  }

  /** A state is 4 × point + heading. Null where the wire cannot go. */
  private move(
    state: number,
    heading: number,
    { from, to }: Link,
  ): { next: number; cost: number } | null {
    const [point, [x, y], [dx, dy]] = [state >> 2, this.crossingOf(state), HEADINGS[heading]];
    if (x + dx < 0 || x + dx >= this.width || y + dy < 0 || y + dy >= this.height) return null;
    const ahead = point + dy * this.width + dx;
    const [leaves, enters] = [this.blocks[point] !== NOBODY, this.blocks[ahead] !== NOBODY];
    if (enters && (leaves || this.blocks[ahead] !== to)) return null;

    const next = 4 * ahead + heading;
    const isForeign = (source: number): boolean => source !== NOBODY && source !== from;
    const bends = heading !== (state & 3);
    let cost =
      (this.arrivals[next] === from ? COSTS.ownBus : COSTS.step) + (bends ? COSTS.bend : 0);
    if ((leaves || enters || bends) && (dx ? y : x) % TRACKS !== 1) cost += COSTS.offCentre;
    if (Math.min(x, y, this.width - 1 - x, this.height - 1 - y) < TRACKS) cost += COSTS.border;
    if (!enters && isForeign(this.visitors[ahead])) cost += COSTS.crossing;
    const touches = bends && isForeign(this.visitors[point]);
    const opposes = this.arrivals[4 * point + (heading ^ 2)] !== NOBODY;
    if (touches || opposes || isForeign(this.arrivals[next])) cost += COSTS.overlap;
    return { next, cost };
  }

  /** Dijkstra's search. The wire then occupies its path. */
  connect(link: Link): { states: number[]; cost: number } {
    const costs = new Float64Array(this.arrivals.length).fill(Infinity);
    const parents = new Int32Array(this.arrivals.length).fill(NOBODY);
    const frontier = [[...costs.keys()].filter((state) => this.blocks[state >> 2] === link.from)];
    for (const state of frontier[0]) if (link.from !== link.to) costs[state] = 0;
    for (let cost = 0; cost < frontier.length; cost++) {
      for (const state of frontier[cost] ?? []) {
        if (cost > costs[state]) continue;
        if (cost > 0 && this.blocks[state >> 2] === link.to) {
          return { states: this.occupy(state, parents, link.from), cost };
        }
        for (const turn of cost === 0 ? [0] : [0, 1, 3]) {
          const move = this.move(state, (state + turn) & 3, link);
          if (!move || cost + move.cost >= costs[move.next]) continue;
          costs[move.next] = cost + move.cost;
          parents[move.next] = state;
          (frontier[cost + move.cost] ??= []).push(move.next);
        }
      }
    }
    throw new Error('The gutters connect all blocks, so every wire has a path.');
  }

  private occupy(last: number, parents: Int32Array, source: number): number[] {
    const states = [last];
    do {
      this.arrivals[states[0]] = source;
      this.visitors[states[0] >> 2] = source;
      states.unshift(parents[states[0]]);
    } while (this.blocks[states[0] >> 2] === NOBODY);
    return states;
  }
}

/** Short wires go first, so that neighbours get the straight lines. Wires from one block form a bus. */
export function route(cells: readonly Cell[], links: readonly Link[]): Routing {
  const lattice = new Lattice(cells);
  const lengthOf = ({ from, to }: Link): number =>
    Math.hypot(cells[from].column - cells[to].column, cells[from].row - cells[to].row) || Infinity;
  const found = new Map(
    links
      .toSorted((a, b) => lengthOf(a) - lengthOf(b))
      .map((link) => [link, lattice.connect(link)]),
  );
  return {
    paths: links.map(
      (link) => found.get(link)?.states.map((state) => lattice.crossingOf(state)) ?? [],
    ),
    cost: [...found.values()].reduce((sum, { cost }) => sum + cost, 0),
  };
}
