import { hierarchy, tree as tidyTree } from 'd3';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { KaratsubaNode, KaratsubaTree } from '../../../wasm/cores/shared/probes';
import { useLinkState } from '../../state/link';
import type { ViewProps } from '../../state/view';
import { Button, formatCount, OriginBadge, RichText, Spacer, type Size } from '../../ui';
import { asButton, Picture, Pointable, reveal } from '../picture';
import { bitsOf, boxHeight, LEAF_NAMES, NodeBox, ROLE_NAMES } from './NodeBox';
import styles from './Tree.module.css';
import {
  countLeaves,
  flatten,
  MAX_VISIBLE,
  readOpen,
  ROOT,
  visibleTree,
  writeOpen,
  type TreeNode,
} from './visible-tree';

const COLUMNS = { min: 86, max: 330, gap: 8 };
/** Between levels: the least without pipeline cuts, the least with their labels, and the most. */
const LEVEL_GAPS = { plain: 18, cut: 32, max: 56 };

const MEANINGS = {
  root: 'The whole product A·B',
  high: 'High: A_{H}·B_{H}, of the upper halves of its parent’s operands',
  middle: 'Middle: (A_{H} ⊕ A_{L})·(B_{H} ⊕ B_{L}), of the sums of its parent’s halves',
  low: 'Low: A_{L}·B_{L}, of the lower halves of its parent’s operands',
};

function describe({ node, operandStage, productStage }: TreeNode, stages: number): string {
  const making = node.kind === 'split' ? 'three smaller products' : LEAF_NAMES[node.kind];
  const timing =
    stages > 1
      ? ` Operands in stage ${operandStage + 1}, product in stage ${productStage + 1}.`
      : '';
  return `${MEANINGS[node.role]}; ${bitsOf(node)}, ${making}.${timing}`;
}

function guide({ root, outputRegisters }: KaratsubaTree): string {
  if (root.kind !== 'split')
    return 'At this threshold the multiplier is a single leaf. Lower the threshold to see it split.';
  const extra = outputRegisters > 0 ? ` Registers after the root: ${outputRegisters}.` : '';
  return `Operands go down and products come up: High·x^{2h} ⊕ (High ⊕ Middle ⊕ Low)·x^{h} ⊕ Low, split at bit h.${extra}`;
}

interface DrawingProps extends Size {
  readonly root: TreeNode;
  readonly stages: number;
  /** The node to keep in view when the layout changes. */
  readonly anchor: string;
  children(item: TreeNode, size: Size): ReactNode;
}

function Drawing({
  root,
  stages,
  anchor,
  width: roomWidth,
  height: roomHeight,
  children,
}: DrawingProps): ReactNode {
  const laidOut = useMemo(
    () =>
      tidyTree<TreeNode>()
        .nodeSize([1, 1])
        .separation(() => 1)(hierarchy(root, (item) => [...item.children])),
    [root],
  );
  const nodes = laidOut.descendants();
  const leftmost = Math.min(...nodes.map(({ x }) => x));
  const breadth = Math.max(...nodes.map(({ x }) => x)) - leftmost + 1;
  const column = Math.max(COLUMNS.min, Math.min(COLUMNS.max, Math.floor(roomWidth / breadth)));
  const box = {
    width: column - COLUMNS.gap,
    height: boxHeight(
      column - COLUMNS.gap,
      nodes.some(({ data }) => data.node.signals),
    ),
  };
  const margin = stages > 1 ? 22 : 7;
  const spare =
    (roomHeight - 2 * margin - (laidOut.height + 1) * box.height) / Math.max(1, laidOut.height);
  const gap = Math.max(
    stages > 1 ? LEVEL_GAPS.cut : LEVEL_GAPS.plain,
    Math.min(LEVEL_GAPS.max, Math.floor(spare)),
  );
  const width = Math.max(roomWidth, breadth * column);
  const centreOf = (x: number): number =>
    (width - breadth * column) / 2 + (x - leftmost + 0.5) * column;
  const topOf = (depth: number): number => margin + depth * (box.height + gap);

  const svg = useRef<SVGSVGElement>(null);
  const anchorX = centreOf(nodes.find(({ data }) => data.id === anchor)?.x ?? 0);
  useEffect(
    () => reveal(svg.current, { left: anchorX - roomWidth / 2, right: anchorX + roomWidth / 2 }),
    [anchorX, roomWidth],
  );

  const edges = laidOut
    .links()
    .map(
      ({ source, target }) =>
        `M${centreOf(source.x)},${topOf(source.y) + box.height}v${stages > 1 ? gap - 23 : gap / 2}H${centreOf(target.x)}V${topOf(target.y)}`,
    );
  return (
    <svg
      ref={svg}
      width={width}
      height={topOf(laidOut.height) + box.height + margin}
      role="group"
      aria-label="Nodes"
    >
      <path className={styles.edges} d={edges.join('')} />
      {nodes.map(({ data, x, y }) => (
        <g key={data.id} transform={`translate(${centreOf(x) - box.width / 2} ${topOf(y)})`}>
          {children(data, box)}
        </g>
      ))}
    </svg>
  );
}

function signalsOf({ signals }: KaratsubaNode): string[] {
  return signals ? Object.values(signals) : [];
}

export default function TreePanel({ instruments, frame }: ViewProps): ReactNode {
  const tree = instruments.karatsubaTree as KaratsubaTree;
  const [linkedOpen, setLinkedOpen] = useLinkState('open');
  const root = useMemo(() => visibleTree(tree.root, readOpen(linkedOpen)), [tree, linkedOpen]);
  const [anchor, setAnchor] = useState(ROOT);
  const [pointedId, setPointedId] = useState<string>();
  const items = flatten(root);
  const pointed = items.find(({ id }) => id === pointedId);
  const activeStage = tree.activeStage(frame);

  const open = items.filter(({ children }) => children.length > 0).map(({ id }) => id);
  const closed = items
    .filter(({ node, children }) => node.kind === 'split' && children.length === 0)
    .map(({ id }) => id);
  const nextLevel = Math.min(...closed.map((id) => id.length));
  const wholeLevel = items.filter(({ id }) => id.length === nextLevel).map(({ id }) => id);

  function show(ids: readonly string[] | null, around: string): void {
    setLinkedOpen(ids ? writeOpen(ids) : undefined);
    setAnchor(around);
  }
  const toggle = (id: string): void =>
    show(open.includes(id) ? open.filter((other) => !other.startsWith(id)) : [...open, id], id);

  function drawNode(item: TreeNode, size: Size): ReactNode {
    const { id, node } = item;
    const name = `${ROLE_NAMES[node.role]}, ${bitsOf(node)}`;
    return (
      <Pointable
        target={{ signals: signalsOf(node), ids: id === ROOT ? ['multiplier'] : [] }}
        onPoint={(now) => setPointedId(now ? id : undefined)}
        {...(node.kind === 'split' && {
          ...asButton(name, () => toggle(id)),
          'aria-expanded': open.includes(id),
        })}
        className={styles.node}
        data-unit="multiplier"
        data-node={id}
        data-active={activeStage === item.operandStage || activeStage === item.productStage}
      >
        <NodeBox item={item} frame={frame} activeStage={activeStage} {...size} />
      </Pointable>
    );
  }

  const leaves = countLeaves(tree.root);
  return (
    <Picture
      title="Recursion tree"
      toolbar={
        <>
          <Button
            disabled={closed.length === 0 || 4.5 * wholeLevel.length > MAX_VISIBLE}
            onClick={() =>
              show([...open.filter((id) => id.length < nextLevel), ...wholeLevel], ROOT)
            }
          >
            Open a level
          </Button>
          <Button disabled={linkedOpen === undefined} onClick={() => show(null, ROOT)}>
            One branch
          </Button>
          <span className={styles.note}>
            {formatCount(leaves)} {leaves === 1 ? 'leaf' : 'leaves'}, depth {tree.depth}
            {tree.stages > 1 &&
              activeStage !== null &&
              `; now in stage ${activeStage + 1} of ${tree.stages}`}
          </span>
          <Spacer />
          <OriginBadge origin="simulated" />
        </>
      }
      caption={<RichText text={pointed ? describe(pointed, tree.stages) : guide(tree)} />}
    >
      {(room) => (
        <Drawing root={root} stages={tree.stages} anchor={anchor} {...room}>
          {drawNode}
        </Drawing>
      )}
    </Picture>
  );
}
