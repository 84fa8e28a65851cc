import type { ReactNode } from 'react';
import { Label } from '#draw';
import styles from './Segments.module.css';

interface CopiesProps {
  readonly offsets: readonly number[];
  /** The right edge of offset 0. Offsets grow to the left, as digits do. */
  readonly right: number;
  readonly cell: number;
  readonly y: number;
  readonly height: number;
}

const MIN_HEIGHT_FOR_TEXT = 11;

/** A partial product's high and low halves, at each offset where it is added. */
export function Copies({ offsets, right, cell, y, height }: CopiesProps): ReactNode {
  const places = [...new Set(offsets.flatMap((offset) => [offset, offset + 1]))];
  const xOf = (place: number): number => right - (place + 1) * cell;
  const isShared = (place: number): boolean =>
    offsets.includes(place) && offsets.includes(place - 1);
  const halvesAt = (place: number): string[] => {
    if (isShared(place)) return ['H⊕L', '⊕'];
    return [offsets.includes(place) ? 'L' : 'H'];
  };
  const boxes = (className: string): ReactNode =>
    offsets.map((offset) => (
      <rect
        key={offset}
        className={className}
        x={xOf(offset + 1) + 1}
        y={y}
        width={2 * cell - 2}
        height={height}
        rx={4}
      />
    ));
  return (
    <g className={styles.copies}>
      {boxes(styles.body)}
      {places.filter(isShared).map((place) => (
        <rect
          key={place}
          className={styles.overlap}
          x={xOf(place) + 1}
          y={y}
          width={cell - 2}
          height={height}
          rx={4}
        />
      ))}
      {boxes(styles.edge)}
      {height >= MIN_HEIGHT_FOR_TEXT &&
        places.map((place) => (
          <Label
            key={place}
            x={xOf(place) + cell / 2}
            y={y + height / 2}
            text={halvesAt(place)}
            room={cell - 3}
            anchor="middle"
          />
        ))}
    </g>
  );
}
