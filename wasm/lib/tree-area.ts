/**
 * The look-up tables and flip-flops of a Karatsuba tree, as synthesis leaves them. After an uneven
 * split the middle operand's top bits are the low operand's, so parts of the two subtrees are the
 * same circuit; within one module, synthesis keeps only one of them.
 */
import { memoise } from '#base';
import type { Terms } from '#design';
import { childWidths, hasGeneralLeaves, WIDEST_MERGED_NODE, type TreeShape } from './karatsuba';
import { leafSumBits, type Cuts } from './pipeline';
import { addTerms } from './terms';

/** Up to here a product takes one LUT a bit, however its gates are arranged. */
const WIDEST_PACKED_NODE = 3;
/** Both kinds of leaf come out alike, because the general one's extra gates cancel inside LUTs. */
const LEAF_LUTS_PER_SQUARE_BIT = 0.55;

/** For each bit of a split's product. Merged children share LUTs with their parent. */
const SPLIT_LUTS_PER_BIT = { apart: 1.2, merged: 0.78 };

function setBits(mask: number): number[] {
  return [...mask.toString(2)].reverse().flatMap((digit, bit) => (digit === '1' ? [bit] : []));
}

function below({ operands, leaf, products }: Cuts): Cuts {
  return { operands: operands >> 1, leaf, products: products >> 1 };
}

/** One module: a node, and the narrow nodes that are merged into it. Flip-flops are a term too. */
const moduleArea = memoise((shape: TreeShape, rootCuts: Cuts): Terms => {
  const general = hasGeneralLeaves(shape.method);
  const parts: Terms[] = [];
  const known = new Map<string, number>();
  const idOf = (name: string): number => known.get(name) ?? known.set(name, known.size).size - 1;
  const isNew = (name: string): boolean => !known.has(name) && idOf(name) >= 0;

  /** @param bits a number for each bit of an operand: equal numbers are the same wire. */
  const visit = (bits: readonly number[], depth: number, cuts: Cuts): void => {
    if (!isNew(`node ${bits}`)) return;
    const width = bits.length;
    const children = childWidths(shape, width);
    const ownCuts = (mask: number): number[] => setBits(children.length > 0 ? mask & 1 : mask);
    for (const cut of ownCuts(cuts.operands)) {
      const fresh = bits.filter((bit) => isNew(`operand ${depth + cut} ${bit}`));
      // A sum that is registered needs a LUT of its own.
      parts.push({ flipFlops: 2 * fresh.length, splits: depth > 0 ? 0.6 * fresh.length : 0 });
    }
    for (const cut of ownCuts(cuts.products)) {
      const topIsNew = isNew(`product ${depth + cut} ${bits[width - 1]}`);
      parts.push({ flipFlops: 2 * width - 2 + Number(topIsNew) });
    }

    const deeper = below(cuts);
    const uncut = deeper.operands + deeper.leaf + deeper.products === 0;
    if (children.length === 0 || (width <= WIDEST_PACKED_NODE && uncut)) {
      for (const level of setBits(cuts.leaf)) {
        parts.push({ flipFlops: leafSumBits(width, 3 * 4 ** level, general) });
      }
      const leaves = LEAF_LUTS_PER_SQUARE_BIT * width ** 2;
      parts.push({ leaves, cutLeaves: (cuts.leaf & 1) * 0.05 * leaves });
      return;
    }

    const [low, high] = [bits.slice(0, children[0]), bits.slice(children[0])];
    const middle = low.map((bit, i) => (i < high.length ? idOf(`sum ${bit} ${high[i]}`) : bit));
    const packing = low.length > WIDEST_MERGED_NODE ? 'apart' : 'merged';
    parts.push({ splits: SPLIT_LUTS_PER_BIT[packing] * (2 * width - 1) });
    for (const child of [low, middle, high]) {
      if (child.length <= WIDEST_MERGED_NODE) visit(child, depth + 1, deeper);
      else parts.push(moduleArea({ ...shape, width: child.length }, deeper));
    }
  };

  const inputs = Array.from({ length: shape.width }, (_, bit) => idOf(`input ${bit}`));
  visit(inputs, 0, rootCuts);
  return addTerms(...parts);
});

export function treeArea(shape: TreeShape, cuts: Cuts): { logic: Terms; flipFlops: number } {
  const { flipFlops = 0, ...logic } = moduleArea(shape, cuts);
  return { logic, flipFlops };
}
