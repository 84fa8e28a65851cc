import { useMemo, useState, type ReactNode } from 'react';
import type { KaratsubaNode, KaratsubaTree } from '#design';
import { asButton, Note, Picture, Pointable } from '#draw';
import { useLinkState, type ViewProps } from '#state';
import { Button, formatCount, OriginBadge, RichText, Segmented, Spacer, type Size } from '#ui';
import { Drawing } from './Drawing';
import { hasRows, LeafRows } from './LeafRows';
import { bitsOf, LEAF_NAMES, NodeBox, ROLE_NAMES, type Radix } from './NodeBox';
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

const MEANINGS = {
  root: 'The whole product A·B',
  high: 'High: A_{H}·B_{H}, of the upper halves of its parent’s operands',
  middle: 'Middle: (A_{H} ⊕ A_{L})·(B_{H} ⊕ B_{L}), of the sums of its parent’s halves',
  low: 'Low: A_{L}·B_{L}, of the lower halves of its parent’s operands',
};

const RADIXES: { id: Radix; label: string }[] = [
  { id: 'hex', label: 'Hex' },
  { id: 'binary', label: 'Binary' },
];
/** What a lone box takes, with its pipeline cuts, above the rows that open it up. */
const LEAF_HEIGHT = { plain: 49, cut: 79 };

function describe({ node, operandStage, productStage }: TreeNode, stages: number): string {
  const making = node.kind === 'split' ? 'three smaller products' : LEAF_NAMES[node.kind];
  const timing =
    stages > 1
      ? ` Operands in stage ${operandStage + 1}, product in stage ${productStage + 1}.`
      : '';
  return `${MEANINGS[node.role]}; ${bitsOf(node)}, ${making}.${timing}`;
}

function guide({ root, outputRegisters }: KaratsubaTree): string {
  if (hasRows(root)) {
    return 'Each square is an AND gate. Row i holds A, shifted by i, and counts if B_{i} is 1. XOR gates add up each column.';
  }
  if (root.kind !== 'split') {
    return `This multiplier is not split: it is a single leaf of ${bitsOf(root)} (${LEAF_NAMES[root.kind]}).`;
  }
  const extra = outputRegisters > 0 ? ` Registers after the root: ${outputRegisters}.` : '';
  return `Operands go down and products come up: High·x^{2h} ⊕ (High ⊕ Middle ⊕ Low)·x^{h} ⊕ Low, split at bit h.${extra}`;
}

function signalsOf({ signals }: KaratsubaNode): string[] {
  return signals ? Object.values(signals) : [];
}

export default function TreePanel({ instruments, frame }: ViewProps): ReactNode {
  const tree = instruments.karatsubaTree as KaratsubaTree;
  const [linkedOpen, setLinkedOpen] = useLinkState('open');
  const [linkedRadix, setRadix] = useLinkState('radix');
  const radix = linkedRadix === 'binary' ? 'binary' : 'hex';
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
        <NodeBox item={item} frame={frame} activeStage={activeStage} radix={radix} {...size} />
      </Pointable>
    );
  }

  const leaves = countLeaves(tree.root);
  return (
    <Picture
      title="Recursion tree"
      toolbar={
        <>
          {tree.root.kind === 'split' && (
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
            </>
          )}
          <Segmented label="Values" options={RADIXES} value={radix} onChange={setRadix} />
          <Note>
            {formatCount(leaves)} {leaves === 1 ? 'leaf' : 'leaves'}, depth {tree.depth}
            {tree.stages > 1 &&
              activeStage !== null &&
              `; now in stage ${activeStage + 1} of ${tree.stages}`}
          </Note>
          <Spacer />
          <OriginBadge origin="simulated" />
        </>
      }
      caption={<RichText text={pointed ? describe(pointed, tree.stages) : guide(tree)} />}
    >
      {(room) => (
        <>
          <Drawing root={root} anchor={anchor} {...room}>
            {drawNode}
          </Drawing>
          {hasRows(tree.root) && (
            <LeafRows
              node={tree.root}
              frame={frame}
              width={room.width}
              height={room.height - LEAF_HEIGHT[tree.stages > 1 ? 'cut' : 'plain']}
            />
          )}
        </>
      )}
    </Picture>
  );
}
