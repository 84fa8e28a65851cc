import type { ReactNode } from 'react';
import { Label } from '#draw';
import { formatCount } from '#ui';
import styles from './Curve.module.css';
import { Marker } from './Marker';

const MARGIN = 30;
const MAX_DOTS = 64;
const MAX_LABELS = 20;

interface RingProps {
  readonly size: number;
  readonly order: number;
  /** Which multiple of P each working point is, if it is one. */
  readonly multiples: readonly (number | undefined)[];
}

/** The multiples of P in their own order, in which the jumps across the plane make sense. */
export function Ring({ size, order, multiples }: RingProps): ReactNode {
  const radius = size / 2 - MARGIN;
  const place = (multiple: number, offset = 0): { x: number; y: number } => ({
    x: size / 2 + (radius + offset) * Math.sin((2 * Math.PI * multiple) / order),
    y: size / 2 - (radius + offset) * Math.cos((2 * Math.PI * multiple) / order),
  });
  const few = order <= MAX_DOTS;
  const labelCount = order <= MAX_LABELS ? order : 8;
  const labelled = Array.from({ length: labelCount }, (_, index) =>
    Math.round((index * order) / labelCount),
  );
  const dotted = few ? Array.from({ length: order }, (_, multiple) => multiple) : labelled;
  return (
    <svg
      width={size}
      height={size}
      role="img"
      aria-label={`The ${order} multiples of P on a circle`}
    >
      <circle className={styles.ring} cx={size / 2} cy={size / 2} r={radius} />
      <path
        className={styles.dots}
        strokeWidth={5}
        d={dotted.map((multiple) => `M${place(multiple).x},${place(multiple).y}h0`).join('')}
      />
      {labelled.map((multiple) => (
        <Label
          key={multiple}
          {...place(multiple, 18)}
          text={String(multiple)}
          anchor="middle"
          muted
        />
      ))}
      <Label x={size / 2} y={size / 2 - 8} text="Multiples of P" anchor="middle" strong />
      <Label
        x={size / 2}
        y={size / 2 + 8}
        text={`${formatCount(order)}P is infinity`}
        anchor="middle"
        muted
      />
      {multiples.map(
        // On a crowded ring, neighbours would hide each other.
        (multiple, index) =>
          multiple !== undefined && (
            <Marker key={index} index={index} {...place(multiple, few ? 0 : -12 * index)} />
          ),
      )}
    </svg>
  );
}
