/** Puts the blocks of a diagram into layers, and reserves room for the wires that pass a layer. */
import { Graph, layout } from '@dagrejs/dagre';
import type { Wire } from '../../../wasm/cores/instruments';

export type Link = Pick<Wire, 'from' | 'to' | 'feedback'>;

/** A block's extent in the direction of flow, and across it. */
export interface Extent {
  readonly along: number;
  readonly across: number;
}

/** Where a wire enters or leaves a layer: at a block, or on its own way through. */
export interface Stop {
  readonly layer: number;
  readonly across: number;
}

export interface Layers {
  readonly blocks: ReadonlyMap<string, Stop>;
  /** For each link, its places in the layers that it passes, in the order of travel. */
  readonly passages: readonly (readonly Stop[])[];
}

const BLOCK_GAP = 12;
const WIRE_GAP = 8;

interface Node {
  width: number;
  height: number;
  x?: number;
  y?: number;
}

function arrange(widths: Map<string, number>, edges: [string, string][]): Map<string, Stop> {
  const graph = new Graph<object, Node, object>();
  graph.setGraph({ nodesep: WIRE_GAP, edgesep: 0, ranksep: 2, acyclicer: 'greedy' });
  for (const [id, width] of widths) graph.setNode(id, { width, height: 2 });
  for (const [from, to] of edges) graph.setEdge(from, to, {});
  layout(graph);
  const heights = [...new Set(graph.nodes().map((id) => graph.node(id).y ?? 0))];
  heights.sort((a, b) => a - b);
  return new Map(
    graph.nodes().map((id) => {
      const { x = 0, y = 0 } = graph.node(id);
      return [id, { layer: heights.indexOf(y), across: Math.round(x) }];
    }),
  );
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/**
 * A first pass finds the layers. The second has a node wherever a wire passes a layer, shared by
 * all wires from one block, so that they run as one bus.
 */
export function assignLayers(extents: ReadonlyMap<string, Extent>, links: readonly Link[]): Layers {
  const widths = new Map([...extents].map(([id, { across }]) => [id, across + BLOCK_GAP]));
  const forward = links.filter(({ from, to, feedback }) => !feedback && from !== to);
  const ranked = arrange(
    widths,
    forward.map(({ from, to }) => [from, to]),
  );
  const layerOf = (id: string): number => ranked.get(id)?.layer ?? 0;

  const edges: [string, string][] = [];
  const node = (role: string, block: string, layer: number): string => {
    const id = JSON.stringify([role, block, layer]);
    widths.set(id, 1);
    return id;
  };
  const chain = (ids: string[]): void =>
    ids.slice(1).forEach((id, index) => edges.push([ids[index], id]));

  const passed = links.map(({ from, to }) => {
    const [source, target] = [layerOf(from), layerOf(to)];
    if (source < target) {
      const way = range(source + 1, target - 1).map((layer) => node('on', from, layer));
      chain([from, ...way, to]);
      return way;
    }
    // The turns are never drawn: they keep the way back close to both of its ends.
    const way = range(target, source).map((layer) => node('back', from, layer));
    const [lastTurn, firstTurn] = [
      node('enter', from, target - 1),
      node('leave', from, source + 1),
    ];
    chain([lastTurn, ...way, firstTurn]);
    chain([lastTurn, to]);
    chain([from, firstTurn]);
    return way.reverse();
  });

  const placed = arrange(widths, edges);
  const stopOf = (id: string): Stop => placed.get(id) as Stop;
  return {
    blocks: new Map([...extents.keys()].map((id) => [id, stopOf(id)])),
    passages: passed.map((way) => way.map(stopOf)),
  };
}
