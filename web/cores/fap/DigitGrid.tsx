import type { ReactNode } from 'react';
import { indices } from '../../../wasm/cores/fap/parameters';
import type { Progress } from '../../../wasm/cores/fap/shares';
import { Label } from '../../views/picture';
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
  readonly width: number;
  /** Writes each cell's processor below it, so that colour is not the only sign. */
  readonly showOwners: boolean;
}

const TITLE_HEIGHT = 26;
const INDEX_WIDTH = 30;
const OWNER_HEIGHT = 13;
const ROW_GAP = 3;
const MIN_CELL = 13;
const MAX_CELL = 34;

/** A number's digits, highest first, in rows that end at a multiple of their length. */
export function DigitGrid({ title, cells, width, showOwners }: DigitGridProps): ReactNode {
  const room = width - INDEX_WIDTH;
  const rows = Math.ceil(cells.length / Math.floor(room / MIN_CELL));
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
          x={perRow * pitch + 6}
          y={topOf(row) + cellHeight / 2}
          text={String(row * perRow)}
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
              size={pitch > 20 ? 15 : 11}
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
