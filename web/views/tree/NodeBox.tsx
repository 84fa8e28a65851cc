import type { ReactNode } from 'react';
import type { KaratsubaNode } from '#design';
import { Label, monoCharacters } from '#draw';
import { formatBinary, shorten, shortHex, type Frame } from '#sim';
import { formatCount } from '#ui';
import styles from './Tree.module.css';
import { countLeaves, type TreeNode } from './visible-tree';

const LINE = 13;
const PADDING = 7;
/** From this width, both operands and the product share a line. */
const ONE_LINE = 220;

export const ROLE_NAMES = { root: 'A·B', high: 'High', middle: 'Middle', low: 'Low' };
export const LEAF_NAMES = {
  gate: 'AND gate',
  schoolbook: 'schoolbook',
  general: 'general Karatsuba',
};

export function boxHeight(width: number, hasValues: boolean): number {
  if (!hasValues) return 22;
  return 9 + LINE * (width >= ONE_LINE ? 2 : 4);
}

export function bitsOf({ width }: KaratsubaNode): string {
  return width === 1 ? '1 bit' : `${width} bits`;
}

export type Radix = 'hex' | 'binary';

const WRITERS: Record<Radix, typeof shortHex> = {
  hex: shortHex,
  binary: (value, bits, characters) => shorten(formatBinary(value, bits), characters),
};

interface NodeBoxProps {
  readonly radix: Radix;
  readonly item: TreeNode;
  readonly frame: Frame;
  readonly activeStage: number | null;
  readonly width: number;
  readonly height: number;
}

function cutName(after: number, registers: number): string {
  return registers > 1 ? `cuts ${after + 1}–${after + registers}` : `cut ${after + 1}`;
}

/** The pipeline registers on the way in, at the left, and on the way out, at the right. */
function Cuts({ item, width, height }: NodeBoxProps): ReactNode {
  const { operands, inside, product } = item.node.registers;
  const half = width / 2 - 6;
  const down = cutName(item.operandStage, operands);
  const up = cutName(item.productStage - product, product);
  const within = cutName(item.operandStage + operands, inside);
  return (
    <g className={styles.cut}>
      {operands > 0 && (
        <g data-cut="operands">
          <rect y={-5} width={half} height={3} />
          <Label
            x={half}
            y={-13}
            text={[`${down}: operands ↓`, `${down} ↓`, `${item.operandStage + 1} ↓`]}
            room={half}
            anchor="end"
          />
        </g>
      )}
      {product > 0 && (
        <g data-cut="product">
          <rect x={width - half} y={-5} width={half} height={3} />
          <Label
            x={width - half}
            y={-13}
            text={[`↑ ${up}: product`, `↑ ${up}`, `↑ ${item.productStage}`]}
            room={half}
          />
        </g>
      )}
      {inside > 0 && (
        <g data-cut="inside">
          <rect y={height + 2} width={width} height={3} />
          <Label
            x={width / 2}
            y={height + 13}
            text={[`${within} inside`, within]}
            room={width}
            anchor="middle"
          />
        </g>
      )}
    </g>
  );
}

function Values({ item, frame, activeStage, radix, width }: NodeBoxProps): ReactNode {
  const { signals, width: bits } = item.node;
  if (!signals) return null;
  const room = monoCharacters(width - 2 * PADDING);
  const operand = (name: string, characters: number): string =>
    WRITERS[radix](frame.value(name), bits, characters);
  const product = (characters: number): string =>
    WRITERS[radix](frame.value(signals.product), 2 * bits - 1, characters);
  const stateOf = (stage: number): string => (stage === activeStage ? styles.live : styles.stale);
  if (width >= ONE_LINE) {
    const share = Math.floor((room - 6) / 3);
    const operands = `${operand(signals.a, share)} × ${operand(signals.b, share)}`;
    return (
      <text x={width / 2} y={15 + LINE} textAnchor="middle" className={styles.values}>
        <tspan className={stateOf(item.operandStage)}>{operands}</tspan>
        <tspan className={stateOf(item.productStage)}>
          {' '}
          → {product(room - 3 - operands.length)}
        </tspan>
      </text>
    );
  }
  const lines = [
    operand(signals.a, room - 2),
    `× ${operand(signals.b, room - 2)}`,
    `→ ${product(room - 2)}`,
  ];
  return lines.map((line, index) => (
    <Label
      key={index}
      x={width - PADDING}
      y={11 + (index + 1) * LINE}
      text={line}
      anchor="end"
      mono
      className={stateOf(index < 2 ? item.operandStage : item.productStage)}
    />
  ));
}

export function NodeBox(props: NodeBoxProps): ReactNode {
  const { item, width, height } = props;
  const { node, children } = item;
  const title = `${ROLE_NAMES[node.role]}, ${bitsOf(node)}`;
  const closed = node.kind === 'split' && children.length === 0;
  const detail =
    node.kind === 'split'
      ? closed && `${formatCount(countLeaves(node))} leaves`
      : LEAF_NAMES[node.kind];
  const sign = node.kind === 'split' ? 12 : 0;
  return (
    <>
      {closed && (
        <path
          className={styles.stack}
          d={`M5,${height + 2.5}H${width - 5}M11,${height + 5}H${width - 11}`}
        />
      )}
      <rect className={styles.box} width={width} height={height} rx={4} />
      <Label
        x={PADDING}
        y={11}
        text={[
          ...(detail ? [`${title}: ${detail}`] : []),
          title,
          `${ROLE_NAMES[node.role]}, ${node.width}`,
          `${ROLE_NAMES[node.role][0]}, ${node.width}`,
        ]}
        room={width - 2 * PADDING - sign}
        strong
        className={styles.title}
      />
      {sign > 0 && (
        <path className={styles.sign} d={`M${width - 14},11h8${closed ? 'm-4,-4v8' : ''}`} />
      )}
      <Values {...props} />
      <Cuts {...props} />
    </>
  );
}
