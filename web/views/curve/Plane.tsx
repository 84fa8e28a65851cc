import { scaleLinear } from 'd3';
import { useMemo, type PointerEvent, type ReactNode } from 'react';
import { Label, pointIn } from '#draw';
import { toHex, type AffinePoint, type Point } from '#math';
import styles from './Curve.module.css';
import { Marker } from './Marker';

const MARGIN = { left: 34, right: 10, top: 26, bottom: 20 };
const DIVISIONS = 4;
const REACH = 14;

interface PlaneProps {
  readonly size: number;
  readonly bits: number;
  readonly all: readonly AffinePoint[];
  readonly base: AffinePoint;
  readonly now: readonly Point[];
  /** Where each of `now` was before its last move. */
  readonly before: readonly Point[];
  readonly pointed: AffinePoint | undefined;
  onPoint(point: AffinePoint | undefined): void;
}

/** Every point of the curve at its coordinates, read as whole numbers. */
export function Plane({
  size,
  bits,
  all,
  base,
  now,
  before,
  pointed,
  onPoint,
}: PlaneProps): ReactNode {
  const { x, y, dots } = useMemo(() => {
    const domain = [-(2 ** bits) / 32, 2 ** bits];
    const x = scaleLinear(domain, [MARGIN.left, size - MARGIN.right]);
    const y = scaleLinear(domain, [size - MARGIN.bottom, MARGIN.top]);
    return {
      x,
      y,
      dots: all
        .map((point) => `M${x(Number(point.x)).toFixed(1)},${y(Number(point.y)).toFixed(1)}h0`)
        .join(''),
    };
  }, [all, bits, size]);
  const infinity = { x: size - MARGIN.right - 8, y: 11 };
  const place = (point: Point): { x: number; y: number } =>
    point ? { x: x(Number(point.x)), y: y(Number(point.y)) } : infinity;
  const marks = Array.from({ length: DIVISIONS }, (_, index) =>
    Math.floor((index * 2 ** bits) / DIVISIONS),
  );
  const [[left, right], [bottom, top]] = [x.range(), y.range()];

  function pointAtNearest(event: PointerEvent): void {
    const pointer = pointIn(event.currentTarget, event);
    const distances = all.map((point) =>
      Math.hypot(place(point).x - pointer.x, place(point).y - pointer.y),
    );
    const least = Math.min(...distances);
    onPoint(least <= REACH ? all[distances.indexOf(least)] : undefined);
  }

  return (
    <svg
      width={size}
      height={size}
      role="img"
      aria-label={`The ${all.length + 1} points of the curve`}
      onPointerMove={pointAtNearest}
      onPointerDown={pointAtNearest}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onPoint(undefined)}
    >
      <rect
        className={styles.plane}
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        rx={4}
      />
      {marks.map((mark) => (
        <g key={mark}>
          <path
            className={styles.grid}
            d={`M${x(mark)},${top}V${bottom}M${left},${y(mark)}H${right}`}
          />
          <Label
            x={x(mark)}
            y={bottom + 11}
            text={toHex(BigInt(mark), bits)}
            anchor="middle"
            mono
            muted
          />
          <Label
            x={left - 5}
            y={y(mark)}
            text={toHex(BigInt(mark), bits)}
            anchor="end"
            mono
            muted
          />
        </g>
      ))}
      <Label x={right} y={bottom + 10} text="x" anchor="end" strong />
      <Label x={left - 7} y={top + 5} text="y" anchor="end" strong />
      <Label x={infinity.x - 12} y={infinity.y} text="Point at infinity" anchor="end" muted />
      <path className={styles.dots} d={dots} strokeWidth={all.length > 300 ? 2.5 : 6} />
      <path className={styles.dots} d={`M${infinity.x},${infinity.y}h0`} strokeWidth={6} />
      <circle className={styles.base} cx={place(base).x} cy={place(base).y} r={9} />
      {pointed && (
        <circle className={styles.pointed} cx={place(pointed).x} cy={place(pointed).y} r={6} />
      )}
      {before.map((point, index) => (
        <path
          key={index}
          className={styles.trail}
          data-marker={index}
          d={`M${place(point).x},${place(point).y}L${place(now[index]).x},${place(now[index]).y}`}
        />
      ))}
      {now.map((point, index) => (
        <Marker key={index} index={index} {...place(point)} />
      ))}
    </svg>
  );
}
