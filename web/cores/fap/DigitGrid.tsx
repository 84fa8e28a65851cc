import type { ReactNode } from 'react';
import { indices, type Progress } from '#cores/fap';
import { Label } from '#draw';
import styles from './Fap.module.css';

export interface Cell {
  readonly text: string;
  /** The processor that takes it, if one does. */
  readonly processor?: number;
  readonly progress?: Progress;
  onPick?(): void;
}

interface DigitGridProps {
  readonly title: string;
  /** Lowest first. */
  readonly cells: readonly Cell[];
  /** What a place is worth: the weight of each row's lowest digit stands beside it. */
  readonly base: string;
  readonly width: number;
  /** The least width of a cell. */
  readonly cell: number;
  /** Writes each cell's processor below it, so that colour is not the only sign. */
  readonly showOwners: boolean;
}

const TITLE_HEIGHT = 26;
const INDEX_WIDTH = 44;
const OWNER_HEIGHT = 13;
const ROW_GAP = 3;
const MAX_CELL = 34;

/** A number's digits, highest first, in rows that end at a multiple of their length. */
export function DigitGrid({
  title,
  cells,
  base,
  width,
  cell,
  showOwners,
}: DigitGridProps): ReactNode {
  const room = width - INDEX_WIDTH;
  const rows = Math.ceil(cells.length / Math.floor(room / cell));
  const perRow = Math.ceil(cells.length / rows);
  const pitch = Math.min(MAX_CELL, room / perRow);
  const cellHeight = Math.max(19, pitch);
  const rowHeight = cellHeight + (showOwners ? OWNER_HEIGHT : 0) + ROW_GAP;
  const topOf = (row: number): number => TITLE_HEIGHT + (rows - 1 - row) * rowHeight;
  const spoken = cells
    .map(({ text }) => text)
    .reverse()
    .join(' ');

  return (
    <svg width={width} height={topOf(-1) + ROW_GAP} role="img" aria-label={`${title}: ${spoken}`}>
      <Label x={0} y={14} text={title} size={12} room={width} strong />
      {indices(rows).map((row) => (
        <Label
          key={row}
          x={perRow * pitch + 10}
          y={topOf(row) + cellHeight / 2}
          text={`${base}^{${row * perRow}}`}
          size={13}
          muted
        />
      ))}
      {cells.map(({ text, processor, progress, onPick }, position) => {
        const left = (perRow - 1 - (position % perRow)) * pitch;
        const middle = (pitch - 1) / 2;
        return (
          <g
            key={position}
            transform={`translate(${left} ${topOf(Math.floor(position / perRow))})`}
            className={processor === undefined ? styles.plain : styles.task}
            data-processor={processor}
            data-progress={progress}
            onClick={onPick}
          >
            <title>{`Position ${position}${processor === undefined ? '' : `, processor ${processor}, ${progress}`}`}</title>
            <rect x={0.5} y={0.5} width={pitch - 2} height={cellHeight - 1} rx={3} />
            <Label
              x={middle}
              y={cellHeight / 2}
              text={text}
              size={Math.max(11, Math.min(15, Math.floor(pitch * 0.75)))}
              anchor="middle"
              className={styles.digit}
            />
            {showOwners && processor !== undefined && (
              <Label
                x={middle}
                y={cellHeight + OWNER_HEIGHT / 2}
                text={String(processor)}
                anchor="middle"
                className={styles.owner}
              />
            )}
          </g>
        );
      })}
    </svg>
  );
}
