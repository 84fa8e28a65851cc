/** The recursion as the tree view reads it. */
import type { KaratsubaNode, KaratsubaTree } from '#design';
import {
  childWidths,
  hasGeneralLeaves,
  nodeCount,
  treeDepth,
  type PolynomialMultiplier,
} from '#lib';
import type { Frame } from '#sim';

/** Single gates all the way down from 64 bits. Exposing more would make the build too slow. */
const MAX_EXPOSED_NODES = 1093;

const CHILD_ROLES = ['low', 'middle', 'high'] as const;

export function exposesNodes({ shape }: PolynomialMultiplier): boolean {
  return nodeCount(shape) <= MAX_EXPOSED_NODES;
}

export function activeStage(frame: Frame): number | null {
  const token = frame.number('in_stage');
  return token === 0 ? null : Math.floor(Math.log2(token));
}

function countOnes(mask: number): number {
  return mask.toString(2).replaceAll('0', '').length;
}

export function karatsubaTree(multiplier: PolynomialMultiplier): KaratsubaTree {
  const { shape, stages, pipeline } = multiplier;
  const { cuts } = pipeline;
  const exposed = exposesNodes(multiplier);
  const leafKind = (width: number): KaratsubaNode['kind'] => {
    if (width === 1 && cuts.leaf === 0) return 'gate';
    return hasGeneralLeaves(shape.method) ? 'general' : 'schoolbook';
  };

  const nodeAt = (
    path: string,
    role: KaratsubaNode['role'],
    width: number,
    depth: number,
  ): KaratsubaNode => {
    const widths = childWidths(shape, width);
    const leaf = widths.length === 0;
    const registers = (mask: number): number =>
      leaf ? countOnes(mask >> depth) : (mask >> depth) & 1;
    const ports = depth === 0 ? 'u_multiplier' : path;
    const product = depth === 0 ? 'u_multiplier.product' : `${path}.product_o`;
    return {
      path,
      role,
      width,
      kind: leaf ? leafKind(width) : 'split',
      registers: {
        operands: registers(cuts.operands),
        inside: leaf ? countOnes(cuts.leaf) : 0,
        product: registers(cuts.products),
      },
      signals: exposed || depth === 0 ? { a: `${ports}.a_i`, b: `${ports}.b_i`, product } : null,
      children: () =>
        widths.map((child, index) => {
          const childRole = CHILD_ROLES[index];
          return nodeAt(`${path}.gen_split.u_${childRole}`, childRole, child, depth + 1);
        }),
    };
  };

  return {
    root: nodeAt('u_multiplier.u_tree', 'root', shape.width, 0),
    nodeCount: nodeCount(shape),
    depth: treeDepth(shape),
    stages,
    outputRegisters: pipeline.outputRegisters,
    activeStage,
  };
}
