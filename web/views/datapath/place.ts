/**
 * Puts the blocks of a diagram on a grid, by simulated annealing. A layered layout would need a row
 * or a column for every block on the longest path, and ten of those fit no panel.
 */
import { least, randomLcg } from 'd3';

/** Blocks are known by their index. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly feedback?: boolean;
}

export interface Netlist {
  readonly blocks: number;
  readonly links: readonly Link[];
  /** By block: how much it matters that it stands after the one before it, as B does after A. */
  readonly kinship: readonly number[];
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** In cells of wire length. */
const PENALTIES = { bend: 0.5, obstacle: 1.5, crossing: 1.2, upstream: 0.7 };
const MOVES_PER_BLOCK = 500;
const TEMPERATURES = { first: 2.5, last: 0.12 };

function side(a: Cell, b: Cell, c: Cell): number {
  return (b.column - a.column) * (c.row - a.row) - (b.row - a.row) * (c.column - a.column);
}

function cross(a: Cell, b: Cell, c: Cell, d: Cell): boolean {
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

function isBetween(a: Cell, b: Cell, c: Cell): boolean {
  const along = (c.column - a.column) * (c.column - b.column) + (c.row - a.row) * (c.row - b.row);
  return along < 0 && side(a, b, c) === 0;
}

function costOf({ blocks, links, kinship }: Netlist, cells: readonly Cell[]): number {
  let cost = 0;
  for (let index = 0; index < links.length; index++) {
    const [from, to] = [cells[links[index].from], cells[links[index].to]];
    const right = to.column - from.column;
    const down = to.row - from.row;
    cost += Math.abs(right) + Math.abs(down) + (right && down ? PENALTIES.bend : 0);
    if (!links[index].feedback) cost += PENALTIES.upstream * (Number(right < 0) + Number(down < 0));
    if (Math.abs(right) + Math.abs(down) < 2) continue;
    for (let block = 0; block < blocks; block++) {
      if (isBetween(from, to, cells[block])) cost += PENALTIES.obstacle;
    }
    for (const other of links) {
      if (cross(from, to, cells[other.from], cells[other.to])) cost += PENALTIES.crossing / 2;
    }
  }
  for (let twin = 1; twin < kinship.length; twin++) {
    const [right, down] = [
      cells[twin].column - cells[twin - 1].column,
      cells[twin].row - cells[twin - 1].row,
    ];
    if (right * down !== 0 || right + down < 0) cost += kinship[twin];
    else if (right + down > 1) cost += kinship[twin] / 2;
  }
  return cost;
}

/** The same seed always gives the same cells. */
export function place(netlist: Netlist, { columns, rows }: Grid, seed: number): Cell[] {
  const random = randomLcg(seed);
  // The first cells of this list are the blocks'; the others are free.
  const cells = Array.from({ length: columns * rows }, (_, index) => ({
    column: index % columns,
    row: Math.floor(index / columns),
  }));
  let cost = costOf(netlist, cells);
  let best = { cost, cells: cells.slice(0, netlist.blocks) };
  const moves = MOVES_PER_BLOCK * netlist.blocks;
  for (let move = 0; move < moves; move++) {
    const temperature =
      TEMPERATURES.first * (TEMPERATURES.last / TEMPERATURES.first) ** (move / moves);
    const [a, b] = [Math.floor(random() * netlist.blocks), Math.floor(random() * cells.length)];
    [cells[a], cells[b]] = [cells[b], cells[a]];
    const next = costOf(netlist, cells);
    if (random() < Math.exp((cost - next) / temperature)) cost = next;
    else [cells[a], cells[b]] = [cells[b], cells[a]];
    if (cost < best.cost) best = { cost, cells: cells.slice(0, netlist.blocks) };
  }
  // Annealing rarely finds its way to a mirror image, which may flow better.
  const mirrored = [1, -1].flatMap((across) =>
    [1, -1].map((down) =>
      best.cells.map(({ column, row }) => ({ column: across * column, row: down * row })),
    ),
  );
  const chosen = least(mirrored, (image) => costOf(netlist, image)) ?? best.cells;
  const closeUp = (key: keyof Cell, value: number): number =>
    new Set(chosen.map((cell) => cell[key]).filter((other) => other < value)).size;
  return chosen.map(({ column, row }) => ({
    column: closeUp('column', column),
    row: closeUp('row', row),
  }));
}
