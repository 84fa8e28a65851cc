import { hierarchy, pairs, tree as tidyTree } from 'd3';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { reveal } from '#draw';
import type { Size } from '#ui';
import { boxHeight } from './NodeBox';
import styles from './Tree.module.css';
import type { TreeNode } from './visible-tree';

const COLUMNS = { min: 84, max: 330, gap: 6 };
const LEVEL_GAPS = { min: 18, max: 52 };
const MARGIN = 7;
/** What the bar and the name of a pipeline cut take. */
const CUT_HEIGHT = 15;

interface DrawingProps extends Size {
  readonly root: TreeNode;
  /** The node to keep in view when the layout changes. */
  readonly anchor: string;
  children(item: TreeNode, size: Size): ReactNode;
}

/** Lays the open nodes out as a tidy tree, as large as the room allows. */
export function Drawing({ root, anchor, children, ...room }: DrawingProps): ReactNode {
  const laidOut = useMemo(() => {
    const layOut = tidyTree<TreeNode>()
      .nodeSize([1, 1])
      .separation(() => 1);
    return layOut(hierarchy(root, (item) => [...item.children]));
  }, [root]);
  const nodes = laidOut.descendants();
  const leftmost = Math.min(...nodes.map(({ x }) => x));
  const breadth = Math.max(...nodes.map(({ x }) => x)) - leftmost + 1;
  const column = Math.max(COLUMNS.min, Math.min(COLUMNS.max, Math.floor(room.width / breadth)));
  const hasValues = nodes.some(({ data }) => data.node.signals);
  const width = Math.max(room.width, breadth * column);
  const centreOf = (x: number): number =>
    (width - breadth * column) / 2 + (x - leftmost + 0.5) * column;

  const levels = Array.from({ length: laidOut.height + 1 }, (_, depth) => {
    const members = nodes.filter((node) => node.depth === depth);
    const registers = members.map(({ data }) => data.node.registers);
    // A level with few nodes has room for longer values.
    const centres = members.map(({ x }) => centreOf(x));
    const distances = pairs(
      [-centres[0], ...centres, 2 * width - centres[centres.length - 1]],
      (a, b) => b - a,
    );
    const boxWidth = Math.min(COLUMNS.max, ...distances) - COLUMNS.gap;
    return {
      box: { width: boxWidth, height: boxHeight(boxWidth, hasValues) },
      above: registers.some(({ operands, product }) => operands + product > 0) ? CUT_HEIGHT : 0,
      below: registers.some(({ inside }) => inside > 0) ? CUT_HEIGHT : 0,
    };
  });
  const heightOf = (count: number): number =>
    levels
      .slice(0, count)
      .reduce((sum, { above, box, below }) => sum + above + box.height + below, 0);
  const spare = (room.height - 2 * MARGIN - heightOf(levels.length)) / Math.max(1, laidOut.height);
  const gap = Math.max(LEVEL_GAPS.min, Math.min(LEVEL_GAPS.max, Math.floor(spare)));
  const startOf = (depth: number): number => MARGIN + heightOf(depth) + depth * gap;
  const topOf = (depth: number): number => startOf(depth) + levels[depth].above;
  const edges = laidOut.links().map(({ source, target }) => {
    const fork = Math.round(startOf(target.depth) - 0.4 * gap) + 0.5;
    return `M${centreOf(source.x)},${topOf(source.depth) + levels[source.depth].box.height}V${fork}H${centreOf(target.x)}V${topOf(target.depth)}`;
  });

  const svg = useRef<SVGSVGElement>(null);
  const left = centreOf(nodes.find(({ data }) => data.id === anchor)?.x ?? 0) - room.width / 2;
  useEffect(() => reveal(svg.current, { left, right: left + room.width }), [left, room.width]);

  return (
    <svg
      ref={svg}
      width={width}
      height={startOf(levels.length) - gap + MARGIN}
      role="group"
      aria-label="Nodes"
    >
      <path className={styles.edges} d={edges.join('')} />
      {nodes.map(({ data, x, depth }) => (
        <g
          key={data.id}
          transform={`translate(${centreOf(x) - levels[depth].box.width / 2} ${topOf(depth)})`}
        >
          {children(data, levels[depth].box)}
        </g>
      ))}
    </svg>
  );
}
