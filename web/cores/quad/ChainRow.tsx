import type { ReactNode } from 'react';
import type { ChainLink } from '#cores/quad';
import { asButton, Label } from '#draw';
import { plainText } from '#ui';
import styles from './Chain.module.css';

export const ENTRY = { left: 22, width: 34, height: 18 };
const CELL_HEIGHT = 20;
const NARROWEST_CELL = 16;

export interface Columns {
  readonly width: number;
  readonly rowHeight: number;
  readonly formulaLeft: number;
  readonly formulaRoom: number;
  /** The left edge of a cycle, counted from the start of the inversion. */
  x(cycle: number): number;
}

interface ChainRowProps {
  readonly link: ChainLink;
  /** The link's first cycle. */
  readonly start: number;
  readonly productCycles: number;
  readonly middle: number;
  readonly columns: Columns;
  readonly state: 'known' | 'current' | 'ahead';
  onSelect(): void;
}

/** An entry of the chain, its formula, and its cycles. */
export function ChainRow({
  link,
  start,
  productCycles,
  middle,
  columns,
  state,
  onSelect,
}: ChainRowProps): ReactNode {
  const { x, width, rowHeight, formulaLeft, formulaRoom } = columns;
  const { passes } = link;
  const cell = (unit: string, from: number, cycles: number, texts: string[]): ReactNode => {
    const room = x(cycles) - x(0);
    return (
      <g key={from} data-unit={unit}>
        <rect
          className={styles.cell}
          x={x(from) + 0.5}
          y={middle - CELL_HEIGHT / 2}
          width={Math.max(1, room - 1)}
          height={CELL_HEIGHT}
          rx={Math.min(4, room / 4)}
        />
        <Label x={x(from) + room / 2} y={middle} text={texts} room={room - 2} anchor="middle" />
      </g>
    );
  };
  const formula = `${link.name} = ${link.formula}`;
  const isRoomy = x(1) - x(0) >= NARROWEST_CELL;
  return (
    <g
      {...asButton(plainText(formula), onSelect)}
      className={styles.row}
      aria-current={state === 'current' ? 'step' : undefined}
      data-known={state === 'known'}
    >
      <rect
        className={styles.band}
        y={middle - rowHeight / 2}
        width={width}
        height={rowHeight}
        rx={4}
      />
      <rect
        className={styles.entry}
        x={ENTRY.left}
        y={middle - ENTRY.height / 2}
        width={ENTRY.width}
        height={ENTRY.height}
        rx={ENTRY.height / 2}
      />
      <Label
        x={ENTRY.left + ENTRY.width / 2}
        y={middle}
        text={String(link.value)}
        anchor="middle"
        strong
      />
      <Label x={formulaLeft} y={middle} text={formula} room={formulaRoom} size={13} />
      {isRoomy
        ? passes.map((links, pass) => cell('squarer', start + pass, 1, [String(links)]))
        : passes.length > 0 &&
          cell('squarer', start, passes.length, [`${passes.length} passes`, `${passes.length}×`])}
      {cell('multiplier', start + passes.length, productCycles, ['×'])}
    </g>
  );
}
