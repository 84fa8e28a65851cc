import type { ReactNode } from 'react';
import styles from './Curve.module.css';

const SHAPES = [
  'M-5.5,0a5.5,5.5 0 1 0 11,0a5.5,5.5 0 1 0 -11,0',
  'M0,-7L7,0L0,7L-7,0z',
  'M-5,-5h10v10h-10z',
];

/** The working points differ in shape as well as in colour. A marker glides when it moves. */
export function Marker({ index, x, y }: { index: number; x: number; y: number }): ReactNode {
  return (
    <path
      className={styles.marker}
      data-marker={index % SHAPES.length}
      style={{ transform: `translate(${x}px, ${y}px)` }}
      d={SHAPES[index % SHAPES.length]}
    />
  );
}
