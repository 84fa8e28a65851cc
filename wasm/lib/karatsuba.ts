/** The shape of the recursion in rtl/lib/karatsuba.sv, and what follows from the shape alone. */
import { memoise } from '#base';
import type { GateCount } from '#design';
import { sum } from './delays';

/** The choices of `--method`. Each names a constant of karatsuba_pkg. */
export const METHODS = ['simple', 'binary', 'general', 'hybrid', 'schoolbook'] as const;
export type Method = (typeof METHODS)[number];

/** Synthesis merges a node of up to this width into its parent's module. */
export const WIDEST_MERGED_NODE = 21;

export interface TreeShape {
  readonly width: number;
  readonly method: Method;
  readonly threshold: number;
}

export function recurses(method: Method): boolean {
  return method !== 'general' && method !== 'schoolbook';
}

export function hasGeneralLeaves(method: Method): boolean {
  return method === 'general' || method === 'hybrid';
}

/** The widths of a node's low, middle and high children; none for a leaf. */
export function childWidths({ method, threshold }: TreeShape, width: number): number[] {
  if (!recurses(method) || width <= threshold) return [];
  const low = method === 'binary' ? 2 ** (Math.ceil(Math.log2(width)) - 1) : Math.ceil(width / 2);
  return [low, low, width - low];
}

/** The nodes of one width at one depth. */
export interface NodeGroup {
  readonly depth: number;
  readonly width: number;
  readonly count: number;
  readonly children: readonly number[];
}

const groupsOf = memoise((rootWidth: number, method: Method, threshold: number): NodeGroup[] => {
  const groups: NodeGroup[] = [];
  let level = new Map([[rootWidth, 1]]);
  for (let depth = 0; level.size > 0; depth++) {
    const below = new Map<number, number>();
    for (const [width, count] of level) {
      const children = childWidths({ width: rootWidth, method, threshold }, width);
      groups.push({ depth, width, count, children });
      for (const child of children) below.set(child, (below.get(child) ?? 0) + count);
    }
    level = below;
  }
  return groups;
});

/** The whole tree in a few dozen entries, by depth. */
export function nodeGroups({ width, method, threshold }: TreeShape): readonly NodeGroup[] {
  return groupsOf(width, method, threshold);
}

export function isLeaf(group: NodeGroup): boolean {
  return group.children.length === 0;
}

/** Adds up a figure over every node. */
export function overNodes(shape: TreeShape, figure: (group: NodeGroup) => number): number {
  return sum(nodeGroups(shape).map((group) => group.count * figure(group)));
}

export function treeDepth(shape: TreeShape): number {
  return Math.max(...nodeGroups(shape).map(({ depth }) => depth));
}

export function nodeCount(shape: TreeShape): number {
  return overNodes(shape, () => 1);
}

export function leafCount(shape: TreeShape): number {
  return overNodes(shape, (group) => Number(isLeaf(group)));
}

function leafGates(method: Method, width: number): GateCount {
  return hasGeneralLeaves(method)
    ? { and: (width * (width + 1)) / 2, xor: (5 * width ** 2 - 7 * width + 2) / 2 }
    : { and: width ** 2, xor: (width - 1) ** 2 };
}

/** The XOR gates with which a node adds its halves and combines its children's products. */
function splitGates({ width, children: [low, , high] }: NodeGroup): number {
  // After a very uneven split, the top of the middle term lies beyond the product and is dropped.
  const middleBits = Math.min(2 * low - 1, 2 * width - 1 - low);
  return 2 * high + middleBits + (2 * high - 1) + (middleBits - 1);
}

export function gateCount(shape: TreeShape): GateCount {
  const gatesOf = (group: NodeGroup): GateCount =>
    isLeaf(group) ? leafGates(shape.method, group.width) : { and: 0, xor: splitGates(group) };
  return {
    and: overNodes(shape, (group) => gatesOf(group).and),
    xor: overNodes(shape, (group) => gatesOf(group).xor),
  };
}

/** How many rows each sum spans, on each level of a leaf's adder tree. */
export function leafSpans(width: number): number[] {
  const spans = [3];
  while (spans[spans.length - 1] < width) spans.push(4 * spans[spans.length - 1]);
  return spans;
}
