/** A schoolbook multiplier opened up: long multiplication, with the simulated bits of its ports. */
import { range } from 'd3';
import type { ReactNode } from 'react';
import type { KaratsubaNode } from '#design';
import { Label } from '#draw';
import type { Frame } from '#sim';
import type { Size } from '#ui';
import styles from './Tree.module.css';

/** Beyond this a leaf has too many gates to tell apart. */
const WIDEST_LEAF = 32;
const CELL = { min: 4, withDigit: 13, max: 30 };
const NAMES_WIDTH = 58;
const SUM_GAP = 8;
const MARGIN = 10;

export function hasRows({ kind, width }: KaratsubaNode): boolean {
  return kind === 'schoolbook' && width <= WIDEST_LEAF;
}

interface LeafRowsProps extends Size {
  readonly node: KaratsubaNode;
  readonly frame: Frame;
}

export function LeafRows({ node, frame, ...room }: LeafRowsProps): ReactNode {
  const { width: bits, signals } = node;
  if (!signals) return null;
  const columns = 2 * bits - 1;
  const fitting = Math.min(
    (room.width - NAMES_WIDTH) / columns,
    (room.height - SUM_GAP - 2 * MARGIN) / (bits + 1),
  );
  const cell = Math.max(CELL.min, Math.min(CELL.max, Math.floor(fitting)));
  const hasDigits = cell >= CELL.withDigit;
  const width = Math.max(room.width, NAMES_WIDTH + columns * cell);
  const right = Math.round((width - NAMES_WIDTH + columns * cell) / 2);
  const sumTop = MARGIN + bits * cell + SUM_GAP;
  const bitOf = (signal: string, index: number): number =>
    Number((frame.value(signal) >> BigInt(index)) & 1n);

  const cells = (signal: string, count: number, shift: number, top: number): ReactNode =>
    range(count - 1, -1, -1).map((index) => {
      const left = right - (shift + index + 1) * cell;
      const bit = bitOf(signal, index);
      return (
        <g key={index} data-bit={bit}>
          <rect x={left} y={top} width={cell - 1} height={cell - 1} rx={cell / 8} />
          {hasDigits && (
            <Label
              x={left + (cell - 1) / 2}
              y={top + (cell - 1) / 2}
              text={String(bit)}
              size={Math.max(11, Math.round(cell / 2))}
              anchor="middle"
              mono
            />
          )}
        </g>
      );
    });

  const name = (text: string, top: number): ReactNode => (
    <Label x={right + 6} y={top + cell / 2} text={text} muted />
  );
  return (
    <svg
      width={width}
      height={sumTop + cell + MARGIN}
      role="img"
      aria-label="Long multiplication: a shifted copy of A for each bit of B"
      className={styles.rows}
      data-unit="multiplier"
    >
      {range(bits).map((row) => {
        const top = MARGIN + row * cell;
        const gate = bitOf(signals.b, row);
        return (
          <g key={row} data-row={row} data-added={gate === 1}>
            {cells(signals.a, bits, row, top)}
            {(hasDigits || row === 0) && name(`B_{${row}} = ${gate}`, top)}
          </g>
        );
      })}
      <path className={styles.edges} d={`M${right},${sumTop - 4.5}h${-columns * cell}`} />
      <g data-row="sum">
        {cells(signals.product, columns, 0, sumTop)}
        {name('A·B', sumTop)}
      </g>
    </svg>
  );
}
