/**
 * Where the pipeline registers of a polynomial multiplier go, and what they cost. Stages are
 * balanced in levels of 4-input LUTs, because a routed level costs much the same whatever its gates.
 */
import { LEVEL_NS, lutDelay, sum } from './delays';
import {
  hasGeneralLeaves,
  isLeaf,
  leafSpans,
  nodeGroups,
  overNodes,
  treeDepth,
  WIDEST_MERGED_NODE,
  type TreeShape,
} from './karatsuba';

/** The three masks of rtl/lib/karatsuba.sv. */
export interface Cuts {
  readonly operands: number;
  readonly leaf: number;
  readonly products: number;
}

/** The delay, in nanoseconds, of the logic that shares the first and the last stage. */
export interface Surroundings {
  readonly before: number;
  readonly after: number;
}

/** Adding halves on the way down, a leaf's rows and their sums, and combining on the way up. */
export type Work = 'halves' | 'rows' | 'sums' | 'combine';

export interface Pipeline {
  readonly cuts: Cuts;
  readonly outputRegisters: number;
  /** The multiplier's own logic delay in each stage. */
  readonly stageDelays: readonly number[];
  /** The longest stage, with the caller's logic. */
  readonly levels: number;
  readonly stageWork: readonly (readonly Work[])[];
}

/** A layer of logic on the longest path, and the cut that could follow it. */
interface Layer {
  readonly work: Work;
  readonly delay: number;
  readonly levels: number;
  /** It shares a module, and so LUTs, with the layers next to it. */
  readonly merged: boolean;
  readonly mask: keyof Cuts;
  readonly bit: number;
  readonly flipFlops: number;
}

/**
 * By how many levels the longest stage may grow to save any flip-flops, and to save half of them.
 * Thousands more spread the design out, and the longer wires lose what the balance has won.
 */
const TOLERATED_LEVELS = { any: 0.5, half: 1.5 };
/** A bit of a split's product sums up to four bits, and some sum fewer. */
const COMBINE_LEVELS = 0.8;

const levelsFor = (inputs: number): number => Math.log2(inputs) / 2;

/** The bits of the sums in a leaf, each over `span` rows. */
export function leafSumBits(width: number, span: number, general: boolean): number {
  let bits = 0;
  for (let first = 0; first < width; first += span) {
    const last = Math.min(first + span, width) - 1;
    bits += width + last - (general ? 2 * first : first);
  }
  return bits;
}

function layersOf(shape: TreeShape): Layer[] {
  const depth = treeDepth(shape);
  const general = hasGeneralLeaves(shape.method);
  const leaves = nodeGroups(shape).filter(isLeaf);
  const leafWidth = Math.max(...leaves.map(({ width }) => width));
  const across = (level: number, bits: (width: number) => number): number =>
    overNodes(shape, (group) =>
      group.depth === level || (group.depth < level && isLeaf(group)) ? bits(group.width) : 0,
    );
  const levels = Array.from({ length: depth + 1 }, (_, level) => level);

  const mergedAt = (level: number): boolean =>
    nodeGroups(shape).every((group) => group.depth !== level || group.width <= WIDEST_MERGED_NODE);

  // A product of two bits fits one LUT, so its split adds next to nothing.
  const isPacked = (level: number): boolean =>
    nodeGroups(shape).every((group) => group.depth !== level || group.width <= 2);

  const down = levels.map((bit): Layer => {
    const flipFlops = across(bit, (width) => 2 * width);
    return {
      work: 'halves',
      delay: bit === 0 ? 0 : lutDelay(2),
      levels: bit === 0 || isPacked(bit - 1) ? 0 : levelsFor(2),
      merged: mergedAt(bit),
      mask: 'operands',
      bit,
      flipFlops,
    };
  });
  const spans = leafSpans(leafWidth);
  const inside = spans.map((span, bit): Layer => {
    const terms = Math.ceil(Math.min(span, leafWidth) / (spans[bit - 1] ?? 1));
    const inputs = bit > 0 ? terms : 2 * terms + (general && terms > 1 ? 2 : 0);
    const timing = { delay: lutDelay(inputs), levels: levelsFor(inputs), merged: true };
    const flipFlops = sum(leaves.map((l) => l.count * leafSumBits(l.width, span, general)));
    const work = bit === 0 ? 'rows' : 'sums';
    return bit < spans.length - 1
      ? { work, ...timing, mask: 'leaf', bit, flipFlops }
      : { work, ...timing, mask: 'products', bit: depth, flipFlops };
  });
  const up = levels.slice(0, -1).map((bit): Layer => {
    const flipFlops = across(bit, (width) => 2 * width - 1);
    return {
      work: 'combine',
      delay: lutDelay(4),
      levels: isPacked(bit) ? levelsFor(2) : COMBINE_LEVELS,
      merged: mergedAt(bit + 1),
      mask: 'products',
      bit,
      flipFlops,
    };
  });
  return [...down, ...inside, ...up.reverse()];
}

/** The cheapest `count` cuts that keep every stage within `limit`, as indices of layers. */
function cheapestCuts(
  layers: readonly Layer[],
  span: (from: number, to: number) => number,
  count: number,
  limit: number,
): number[] | undefined {
  let plans = [{ from: 0, flipFlops: 0, cuts: [] as number[] }];
  for (let placed = 0; placed < count; placed++) {
    plans = layers.flatMap((layer, index) => {
      const [best] = plans
        .filter(({ from }) => from <= index && span(from, index + 1) <= limit)
        .sort((p, q) => p.flipFlops - q.flipFlops);
      if (!best) return [];
      const flipFlops = best.flipFlops + layer.flipFlops;
      return [{ from: index + 1, flipFlops, cuts: [...best.cuts, index] }];
    });
  }
  return plans
    .filter(({ from }) => span(from, layers.length + 1) <= limit)
    .sort((p, q) => p.flipFlops - q.flipFlops)[0]?.cuts;
}

/** Merged layers share LUTs, the more of them the better, and the sums of halves best of all. */
function packedDelay(layers: readonly Layer[]): number {
  const apart = layers.filter(({ merged }) => !merged).map(({ delay }) => delay);
  const together = layers
    .filter(({ merged }) => merged)
    .map(({ work, delay }) => (work === 'halves' ? 0.4 * delay : delay));
  return sum(apart) + 0.9 * sum(together) ** 0.7;
}

/** Makes the longest stage nearly as short as it can be, and then uses the fewest flip-flops. */
export function planPipeline(shape: TreeShape, stages: number, around: Surroundings): Pipeline {
  const layers = layersOf(shape);
  const depths = [...layers.map(({ levels }) => levels), around.after / LEVEL_NS];
  depths[0] += around.before / LEVEL_NS;
  // In thousandths of a level, so that equal spans compare as equal.
  const ends = [0];
  for (const depth of depths) ends.push(ends[ends.length - 1] + Math.round(depth * 1000));
  const span = (from: number, to: number): number => ends[to] - ends[from];

  const count = Math.min(stages - 1, layers.length);
  const shortest = [...new Set(ends.flatMap((to) => ends.map((from) => to - from)))]
    .filter((limit) => limit >= span(0, depths.length) / (count + 1))
    .sort((p, q) => p - q)
    .find((limit) => cheapestCuts(layers, span, count, limit))!;
  const [balanced, lean] = Object.values(TOLERATED_LEVELS).map((levels) =>
    cheapestCuts(layers, span, count, shortest + 1000 * levels)!,
  );
  const flipFlopsOf = (plan: number[]): number => sum(plan.map((index) => layers[index].flipFlops));
  const chosen = 2 * flipFlopsOf(lean) <= flipFlopsOf(balanced) ? lean : balanced;

  const cuts = { operands: 0, leaf: 0, products: 0 };
  for (const index of chosen) cuts[layers[index].mask] |= 1 << layers[index].bit;
  const outputRegisters = stages - 1 - count;
  const starts = [0, ...chosen.map((index) => index + 1)];
  const inStage = Array.from({ length: stages }, (_, stage) =>
    stage > count ? [] : layers.slice(starts[stage], starts[stage + 1]).filter((l) => l.delay > 0),
  );
  return {
    cuts,
    outputRegisters,
    levels: Math.max(...starts.map((from, n) => span(from, starts[n + 1] ?? depths.length))) / 1000,
    stageDelays: inStage.map(packedDelay),
    stageWork: inStage.map((part) => [...new Set(part.map(({ work }) => work))]),
  };
}
