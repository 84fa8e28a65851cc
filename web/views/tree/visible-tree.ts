/** The part of the recursion that is open, with the pipeline stage of every port. */
import type { KaratsubaNode } from '#design';

export interface TreeNode {
  /** The way from the root, a letter a level: `r`, `rm`, `rmh`. */
  readonly id: string;
  readonly node: KaratsubaNode;
  /** The stages, from 0, in which its operands arrive and its product leaves. */
  readonly operandStage: number;
  readonly productStage: number;
  /** High, middle and low, as digits are written. Empty unless the node is open. */
  readonly children: readonly TreeNode[];
}

export const ROOT = 'r';
/** More than this cannot be told apart, and would slow every step. */
export const MAX_VISIBLE = 400;

/** Every way through a node has the same number of registers, so any one of them will do. */
function latencyOf(node: KaratsubaNode): number {
  const { operands, inside, product } = node.registers;
  const [child] = node.children();
  return operands + (child ? latencyOf(child) : inside) + product;
}

export function visibleTree(root: KaratsubaNode, isOpen: (id: string) => boolean): TreeNode {
  let budget = MAX_VISIBLE;
  function visit(node: KaratsubaNode, id: string, operandStage: number): TreeNode {
    const children = budget > 0 && isOpen(id) ? node.children().toReversed() : [];
    budget -= children.length;
    return {
      id,
      node,
      operandStage,
      productStage: operandStage + latencyOf(node),
      children: children.map((child) =>
        visit(child, id + child.role[0], operandStage + node.registers.operands),
      ),
    };
  }
  return visit(root, ROOT, 0);
}

export function flatten(tree: TreeNode): TreeNode[] {
  return [tree, ...tree.children.flatMap(flatten)];
}

/** Nodes of one width split alike, which makes counting 59,049 leaves instant. */
export function countLeaves(node: KaratsubaNode, known = new Map<number, number>()): number {
  const count =
    known.get(node.width) ??
    (node.children().reduce((sum, child) => sum + countLeaves(child, known), 0) || 1);
  known.set(node.width, count);
  return count;
}

/** A link lists the deepest open nodes. Without a list, the middle branch is open to its leaf. */
export function readOpen(text: string | undefined): (id: string) => boolean {
  const ids = text?.split('.');
  return (id) => (ids ? ids.some((deepest) => deepest.startsWith(id)) : /^rm*$/.test(id));
}

export function writeOpen(ids: readonly string[]): string {
  return (
    ids.filter((id) => !ids.some((other) => other !== id && other.startsWith(id))).join('.') ||
    'none'
  );
}
