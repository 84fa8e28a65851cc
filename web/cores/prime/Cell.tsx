import type { ReactNode, SVGAttributes } from 'react';
import { Label, monoCharacters } from '#draw';
import { bitLength } from '#math';
import { shortHex } from '#sim';
import styles from './Prime.module.css';

const LINE = 13;
const LEAST_DIGITS = 5;

interface CellProps extends Omit<SVGAttributes<SVGGElement>, 'name' | 'target' | 'values'> {
  readonly box: { x: number; y: number; width: number; height: number };
  /** The first that fits is shown. */
  readonly names: readonly string[];
  readonly value?: bigint;
  readonly state: 'waiting' | 'entered' | 'busy' | 'done' | 'dropped';
}

/** A name and, where there is room for a second line, its value. */
export function Cell({ box, names, value, state, ...group }: CellProps): ReactNode {
  const { x, y, width, height } = box;
  const characters = monoCharacters(width - 10);
  const showsValue = value !== undefined && height >= 2 * LINE + 4 && characters >= LEAST_DIGITS;
  const [centre, middle] = [x + width / 2, y + height / 2];
  const hex = (size: bigint): string =>
    shortHex(size, Math.max(1, bitLength(size)), characters - 1);
  return (
    <g className={styles.cell} data-state={state} data-value={value?.toString(16)} {...group}>
      <rect x={x + 1} y={y + 1} width={width - 2} height={height - 2} rx={3} />
      <Label
        x={centre}
        y={middle - (showsValue ? LINE / 2 : 0)}
        text={names}
        room={width - 4}
        anchor="middle"
        muted={state === 'waiting' || state === 'dropped'}
      />
      {showsValue && (
        <Label
          x={centre}
          y={middle + LINE / 2}
          text={value < 0n ? `−${hex(-value)}` : hex(value)}
          anchor="middle"
          mono
          muted
        />
      )}
    </g>
  );
}

/** For a legend. */
export const swatch = (state: CellProps['state']): ReactNode => (
  <g className={styles.cell} data-unit="multiplier" data-state={state}>
    <rect width={16} height={12} rx={3} />
  </g>
);
