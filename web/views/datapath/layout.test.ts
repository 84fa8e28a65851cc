import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TABBED_CORES } from '#cores';
import { configureCore } from '#testing';
import { layOut, netlistOf, planFor, type Layout, type Position } from './layout';
import { place, type Netlist } from './place';
import { route } from './route';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const BLOCK = { width: 120, height: 38 };
const ROOM = { width: 760, height: 360 };
const GRIDS = [
  { columns: 5, rows: 5 },
  { columns: 3, rows: 8 },
];

function intersect(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function around([x, y]: Position): Box {
  return { x: x - 1, y: y - 1, width: 2, height: 2 };
}

function segmentsOf(corners: readonly Position[]): Box[] {
  return corners.slice(1).map(([x2, y2], index) => {
    const [x1, y1] = corners[index];
    return {
      x: Math.min(x1, x2),
      y: Math.min(y1, y2),
      width: Math.abs(x1 - x2),
      height: Math.abs(y1 - y2),
    };
  });
}

function runTogether(a: Box, b: Box): boolean {
  const shared = (start: 'x' | 'y', size: 'width' | 'height') =>
    Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
  const [across, down] = [shared('x', 'width'), shared('y', 'height')];
  return Math.min(across, down) === 0 && Math.max(across, down) > 0;
}

function expectTidy({ corners, routes, width, height }: Layout, { links }: Netlist): void {
  const boxes = corners.map(([x, y]) => ({ x, y, ...BLOCK }));
  const segments = routes.flatMap(segmentsOf);
  for (const box of [...boxes, ...segments]) {
    expect(
      Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
    ).toBeGreaterThan(0);
    expect(boxes.filter((other) => other !== box && intersect(box, other))).toEqual([]);
  }
  expect(segments.filter((segment) => segment.width > 0 && segment.height > 0)).toEqual([]);
  links.forEach(({ from, to }, index) => {
    expect(intersect(boxes[from], around(routes[index][0]))).toBe(true);
    expect(intersect(boxes[to], around(routes[index].at(-1)!))).toBe(true);
  });
}

test('any diagram gets separate blocks, and right-angled wires that join them and pass through none', () => {
  const netlists = fc.integer({ min: 1, max: 12 }).chain((blocks) => {
    const link = fc.record({
      from: fc.nat(blocks - 1),
      to: fc.nat(blocks - 1),
      feedback: fc.boolean(),
    });
    return fc.array(link, { maxLength: 18 }).map((links) => ({ blocks, links, kinship: [] }));
  });
  fc.assert(
    fc.property(netlists, fc.constantFrom(...GRIDS), (netlist, grid) => {
      const cells = place(netlist, grid, 1);
      expectTidy(layOut({ cells, ...route(cells, netlist.links) }, BLOCK, ROOM), netlist);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('a chain flows right and down, in straight wires', () => {
  const netlist = {
    blocks: 6,
    links: [0, 1, 2, 3, 4].map((from) => ({ from, to: from + 1 })),
    kinship: [],
  };
  for (const corners of layOut(planFor(netlist, GRIDS[0]), BLOCK, ROOM).routes) {
    expect(corners).toHaveLength(2);
    expect(corners[1][0] - corners[0][0] + corners[1][1] - corners[0][1]).toBeGreaterThan(0);
  }
});

test('a wire to a block that does not exist is named', () => {
  const wires = [{ from: 'adder', to: 'adder', active: () => true }];
  expect(() => netlistOf({ blocks: [], wires })).toThrow('"adder"');
});

describe.each(TABBED_CORES)('$id', ({ id }) => {
  test.each(GRIDS)('no two of its buses share a line, in $columns columns', async (grid) => {
    const { design, operation, inputs } = await configureCore(id);
    const netlist = netlistOf(design.instruments(operation.id, inputs).datapath);
    const layout = layOut(planFor(netlist, grid), BLOCK, ROOM);
    expectTidy(layout, netlist);
    const pieces = netlist.links.flatMap(({ from }, index) =>
      segmentsOf(layout.routes[index]).map((box) => ({ from, box })),
    );
    expect(
      pieces.filter((a) => pieces.some((b) => a.from !== b.from && runTogether(a.box, b.box))),
    ).toEqual([]);
  });
});
