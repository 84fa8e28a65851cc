/** From a diagram to boxes and wires in pixels. */
import { memoise } from '#base';
import type { Block, Diagram } from '#design';
import type { Size } from '#ui';
import { place, type Cell, type Grid, type Netlist } from './place';
import { PERIOD, route, TRACKS, type Crossing, type Routing } from './route';

export type Position = readonly [x: number, y: number];

export interface Plan extends Routing {
  readonly cells: readonly Cell[];
}

export interface Layout extends Size {
  /** The top left corner of each block. */
  readonly corners: readonly Position[];
  /** The corners of each wire, from the edge of its source to the edge of its target. */
  readonly routes: readonly (readonly Position[])[];
}

/** In cells of wire length. */
const KINSHIP = { alike: 1.2, interchangeable: 5 };
const ATTEMPTS = 4;
const MARGIN = 6;
const TRACK_PITCH = 7;
/** Between a block and the nearest track: room for an arrow. */
const CLEARANCE = 12;
const MAX_EXTRA_GUTTER = 30;
/** How far from a block's middle its outer ports are, as a share of its size. */
const PORT_SPREAD = 0.26;

export function netlistOf({ blocks, wires }: Diagram): Netlist {
  const indexOf = (id: string): number => {
    const index = blocks.findIndex((block) => block.id === id);
    if (index < 0) throw new Error(`The diagram has a wire to "${id}", but no such block.`);
    return index;
  };
  const neighboursOf = ({ id }: Block): string =>
    wires
      .flatMap(({ from, to }) => (from === id ? [`to ${to}`] : to === id ? [`from ${from}`] : []))
      .sort()
      .join();
  function kinshipOf(block: Block, before: Block | undefined): number {
    if (block.kind !== before?.kind || block.shape !== before.shape) return 0;
    return neighboursOf(block) === neighboursOf(before) ? KINSHIP.interchangeable : KINSHIP.alike;
  }
  return {
    blocks: blocks.length,
    links: wires.map(({ from, to, feedback }) => ({
      from: indexOf(from),
      to: indexOf(to),
      feedback,
    })),
    kinship: blocks.map((block, index) => kinshipOf(block, blocks[index - 1])),
  };
}

/** The best of a few placements, judged by their real wiring. */
export const planFor = memoise((netlist: Netlist, grid: Grid): Plan => {
  const plans = Array.from({ length: ATTEMPTS }, (_, attempt) => {
    const cells = place(netlist, grid, attempt + 1);
    return { cells, ...route(cells, netlist.links) };
  });
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best));
});

function turnsOf(path: readonly Crossing[]): Crossing[] {
  return path.filter((_, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });
}

/** One direction of the lattice in pixels. A gutter is as wide as its wires need, plus `extra`. */
function axisOf(count: number, block: number, used: ReadonlySet<number>, extra: number) {
  const lines: number[] = [];
  const starts: number[] = [];
  let length = MARGIN;
  for (let index = 0; index <= count; index++) {
    const tracks = [0, 1, 2]
      .map((track) => index * PERIOD + track)
      .filter((line) => used.has(line));
    const clearance = CLEARANCE + (index > 0 && index < count ? extra / 2 : 0);
    const exists = tracks.length > 0 || (index > 0 && index < count);
    if (exists && index > 0) length += clearance;
    tracks.forEach((line, rank) => (lines[line] = Math.round(length + rank * TRACK_PITCH)));
    length += Math.max(0, tracks.length - 1) * TRACK_PITCH;
    if (index === count) break;
    length = Math.round(length + (exists ? clearance : 0));
    starts.push(length);
    for (const port of [0, 1, 2]) {
      lines[index * PERIOD + TRACKS + port] = Math.round(
        length + block * (0.5 + (port - 1) * PORT_SPREAD),
      );
    }
    length += block;
  }
  return { lines, starts, length: length + MARGIN };
}

/** The gutters widen to fill the room. Without room the layout is as tight as it can be. */
export function layOut({ cells, paths }: Plan, block: Size, room: Size): Layout {
  const turns = paths.map(turnsOf);
  const [across, down] = (['column', 'row'] as const).map((key, axis) => {
    const count = Math.max(...cells.map((cell) => cell[key])) + 1;
    const used = new Set(turns.flat().map((turn) => turn[axis]));
    const size = axis === 0 ? 'width' : 'height';
    const spare = room[size] - axisOf(count, block[size], used, 0).length;
    const extra = Math.floor(Math.min(MAX_EXTRA_GUTTER, spare / Math.max(1, count - 1)));
    return axisOf(count, block[size], used, Math.max(0, extra));
  });
  const toPixels = ([x, y]: Crossing): Position => [across.lines[x], down.lines[y]];

  /** Where the wire from a point inside a block towards `next` meets the block's edge. */
  function onEdge(inside: Crossing, next: Crossing): Position {
    const [x, y] = toPixels(inside);
    const [left, top] = [across, down].map(
      ({ starts }, axis) => starts[Math.floor(inside[axis] / PERIOD)],
    );
    if (next[1] === inside[1]) return [next[0] > inside[0] ? left + block.width : left, y];
    return [x, next[1] > inside[1] ? top + block.height : top];
  }

  return {
    width: across.length,
    height: down.length,
    corners: cells.map(({ column, row }) => [across.starts[column], down.starts[row]]),
    routes: turns.map((points) => [
      onEdge(points[0], points[1]),
      ...points.slice(1, -1).map(toPixels),
      onEdge(points[points.length - 1], points[points.length - 2]),
    ]),
  };
}
