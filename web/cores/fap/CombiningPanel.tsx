/** The tree in which the processors add up their parts of k·P. */
import { useMemo, type ReactNode } from 'react';
import {
  combiningTree,
  nodeProgress,
  nodesOf,
  routineLabel,
  routineName,
  routineSignal,
  type TreeNode,
} from '#cores/fap';
import { asButton, Label, monoCharacters, Picture, Pointable, textWidth } from '#draw';
import type { Point } from '#math';
import { shortHex } from '#sim';
import { useLinkState, type ViewProps } from '#state';
import { RichText, Segmented } from '#ui';
import styles from './Fap.module.css';
import { useOutcomes } from './use-outcomes';
import { describeShare, useShares } from './use-shares';

const BASES = [
  { id: 'polynomial', label: 'Polynomial basis' },
  { id: 'normal', label: 'Normal basis' },
] as const;

const BOX_HEIGHT = 54;
const PADDING = 7;
const LINK_WIDTH = 16;
const [MIN_COLUMN, MAX_COLUMN] = [128, 260];
const [MIN_ROW, MAX_ROW] = [BOX_HEIGHT + 4, 100];

const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));
const partName = (processor: number): string => `Q_{${processor}}`;

function nameOf({ parts }: TreeNode): string {
  if (parts.length <= 2) return parts.map(partName).join(' + ');
  return `${partName(parts[0])} + … + ${partName(parts.at(-1)!)}`;
}

/** Which case of the addition the two points are. */
function caseOf([own, other]: readonly (Point | undefined)[]): string {
  if (own === null || other === null) return 'one part is infinity';
  if (!own || !other || own.x !== other.x) return 'added';
  return own.y === other.y ? 'equal, so doubled' : 'opposite points';
}

export default function CombiningPanel(props: ViewProps): ReactNode {
  const { run, frame, seek } = props;
  const { fap, shares } = useShares(props);
  const tree = useMemo(() => combiningTree(fap), [fap]);
  const outcomes = useOutcomes(run, fap, tree);
  const [chosen, choose] = useLinkState('basis');
  const basis = chosen === 'normal' ? 'normal' : 'polynomial';

  function statusOf(node: TreeNode): string {
    const progress = nodeProgress(fap, frame, node);
    const routine = routineName(frame, node.processor);
    if (progress === 'working') {
      return routine === 'idle'
        ? 'Copying the point'
        : routineLabel(frame, node.processor, routine);
    }
    if (node.level === 0) return shares ? describeShare(fap, shares[node.processor].length) : '';
    if (progress === 'waiting') return 'waits for both parts';
    return caseOf(node.children.map((child) => outcomes?.get(child)?.point));
  }

  function valueOf(node: TreeNode, room: number): string {
    const point = outcomes?.get(node)?.point;
    if (point === undefined || nodeProgress(fap, frame, node) !== 'done') return '';
    if (!point) return 'infinity';
    const x = basis === 'normal' ? point.x : fap.basis.toPolynomial(point.x);
    return `x ${shortHex(x, fap.bits, monoCharacters(room) - 2)}`;
  }

  return (
    <Picture
      title="The combining tree"
      toolbar={
        <Segmented
          label="Basis of the coordinates"
          options={BASES}
          value={basis}
          onChange={choose}
        />
      }
      caption={
        <RichText text="Processor j computes the part Q_{j}. Pairs are then added in affine coordinates, at one inversion a level. Click a sum to go to where its addition begins." />
      }
    >
      {(room) => {
        const column = clamp(
          (room.width + LINK_WIDTH - 2) / (tree.level + 1),
          MIN_COLUMN,
          MAX_COLUMN,
        );
        const row = clamp((room.height - 4) / fap.processors, MIN_ROW, MAX_ROW);
        const width = column - LINK_WIDTH;
        const inside = width - 2 * PADDING;
        const leftOf = ({ level }: TreeNode): number => 1 + level * column;
        const middleOf = ({ parts }: TreeNode): number =>
          2 + ((parts[0] + parts.at(-1)! + 1) / 2) * row;
        return (
          <svg width={leftOf(tree) + width + 1} height={fap.processors * row + 4}>
            {nodesOf(tree).flatMap((node) =>
              node.children.map((child) => (
                <path
                  key={nameOf(child)}
                  className={styles.link}
                  data-progress={nodeProgress(fap, frame, node)}
                  d={`M${leftOf(child) + width} ${middleOf(child)}H${leftOf(node) - LINK_WIDTH / 2}V${middleOf(node)}H${leftOf(node)}`}
                />
              )),
            )}
            {nodesOf(tree).map((node) => {
              const { processor, parts, children } = node;
              const progress = nodeProgress(fap, frame, node);
              const name = node === tree ? 'k·P' : nameOf(node);
              const begins = outcomes?.get(children[0])?.cycle;
              const spoken = `Sum of parts ${parts.join(', ')}: ${progress}`;
              return (
                <Pointable
                  key={parts.join()}
                  target={{ ids: [`processor-${processor}`], signals: [routineSignal(processor)] }}
                  transform={`translate(${leftOf(node)} ${middleOf(node) - BOX_HEIGHT / 2})`}
                  className={styles.node}
                  data-processor={processor}
                  data-progress={progress}
                  {...(begins === undefined ? {} : asButton(spoken, () => seek(begins)))}
                >
                  <rect width={width} height={BOX_HEIGHT} rx={4} />
                  <Label x={PADDING} y={12} text={name} size={12} strong />
                  <Label
                    x={width - PADDING}
                    y={12}
                    text={[`processor ${processor}`, `on ${processor}`]}
                    room={inside - textWidth(name, { size: 12, strong: true }) - PADDING}
                    anchor="end"
                    className={styles.owner}
                  />
                  <Label
                    x={PADDING}
                    y={28}
                    text={statusOf(node)}
                    room={inside}
                    muted={progress !== 'working'}
                  />
                  <Label x={PADDING} y={43} text={valueOf(node, inside)} mono />
                </Pointable>
              );
            })}
          </svg>
        );
      }}
    </Picture>
  );
}
