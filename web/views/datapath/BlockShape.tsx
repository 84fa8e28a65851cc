import type { ReactNode } from 'react';
import type { Block } from '../../../wasm/cores/instruments';
import styles from './Datapath.module.css';
import type { Direction, Size } from './layout';

const TAPER = 7;

/** The usual symbols: a register has a clock input, and a multiplexer narrows to its output. */
export function BlockShape({
  shape,
  direction,
  width,
  height,
}: Size & { shape: Block['shape']; direction: Direction }): ReactNode {
  if (shape === 'multiplexer') {
    const outline =
      direction === 'down'
        ? `M0,0H${width}l${-TAPER},${height}H${TAPER}z`
        : `M0,${-TAPER / 2}L${width},${TAPER / 2}V${height - TAPER / 2}L0,${height + TAPER / 2}z`;
    return <path className={styles.shape} d={outline} />;
  }
  const radius = { port: 14, logic: 6, register: 1 }[shape];
  return (
    <>
      <rect className={styles.shape} width={width} height={height} rx={radius} />
      {shape === 'register' && <path className={styles.clock} d={`M0,${height - 14}l6,4l-6,4`} />}
    </>
  );
}
