import { memo, type ReactNode } from 'react';
import { Label, textWidth } from '#draw';
import styles from './Lanes.module.css';

export const SCALAR_HEIGHT = 42;
const CELL = 15;
const INDEX_EVERY = 8;

interface ScalarBitsProps {
  readonly scalar: bigint;
  readonly bits: number;
  readonly current: number | null;
  readonly left: number;
  readonly width: number;
  onPick(bit: number): void;
}

interface BitCellProps extends Pick<ScalarBitsProps, 'onPick'> {
  readonly bit: number;
  readonly value: string;
  readonly isCurrent: boolean;
  readonly hasIndex: boolean;
}

/** Placed relative to bit 0, so that the row slides as a whole. */
const BitCell = memo(function BitCell(props: BitCellProps): ReactNode {
  const { bit, value, isCurrent, hasIndex, onPick } = props;
  const middle = (CELL - 1) / 2;
  return (
    <g
      transform={`translate(${-bit * CELL})`}
      className={styles.bit}
      data-bit={bit}
      data-one={value === '1'}
      data-current={isCurrent}
      onClick={() => onPick(bit)}
    >
      <rect y={14} width={CELL - 1} height={18} rx={3} />
      <Label x={middle} y={23} text={value} anchor="middle" mono />
      {hasIndex && (
        <Label x={middle} y={6} text={String(bit)} anchor="middle" className={styles.index} />
      )}
    </g>
  );
});

/** As many of the scalar's bits as fit, highest first, around the one in progress. */
export const ScalarBits = memo(function ScalarBits({
  scalar,
  bits,
  current,
  left,
  width,
  onPick,
}: ScalarBitsProps): ReactNode {
  const count = Math.min(bits, Math.floor((width - left) / CELL) - 1);
  const wanted = (current ?? bits) + Math.floor(count / 2);
  const highest = Math.max(count - 1, Math.min(bits - 1, wanted));
  const shown = Array.from({ length: count }, (_, place) => highest - place);
  const valueOf = (bit: number): string => String((scalar >> BigInt(bit)) & 1n);
  const state =
    current === null ? 'no bit is in progress' : `bit ${current} is ${valueOf(current)}`;
  const clearance = textWidth(String(bits)) + 6;
  const hasIndex = (bit: number): boolean =>
    bit === current ||
    (bit % INDEX_EVERY === 0 && Math.abs(bit - (current ?? -Infinity)) * CELL > clearance);
  return (
    <svg width={width} height={SCALAR_HEIGHT} role="img" aria-label={`Scalar k: ${state}`}>
      <Label x={0} y={23} text="Scalar k" size={12} strong />
      {highest < bits - 1 && <Label x={left - 3} y={23} text="…" anchor="end" muted />}
      <g transform={`translate(${left + highest * CELL})`}>
        {shown.map((bit) => (
          <BitCell
            key={bit}
            bit={bit}
            value={valueOf(bit)}
            isCurrent={bit === current}
            hasIndex={hasIndex(bit)}
            onPick={onPick}
          />
        ))}
      </g>
      {highest >= count && <Label x={left + count * CELL + 2} y={23} text="…" muted />}
    </svg>
  );
});
