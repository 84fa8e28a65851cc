import type { ReactNode } from 'react';
import type { Block } from '#design';
import type { Size } from '#ui';
import styles from './Datapath.module.css';

const TAPER = 4;

/** The usual symbols: a register has a clock input, and a multiplexer tapers. */
export function BlockShape({ shape, width, height }: Size & Pick<Block, 'shape'>): ReactNode {
  if (shape === 'multiplexer') {
    const outline = `M${-TAPER},0H${width + TAPER}l${-2 * TAPER},${height}H${TAPER}z`;
    return <path className={styles.shape} d={outline} />;
  }
  const radius = { port: 14, logic: 6, register: 1 }[shape];
  return (
    <>
      <rect className={styles.shape} width={width} height={height} rx={radius} />
      {shape === 'register' && <path className={styles.clock} d={`M5,${height}l4,-5l4,5`} />}
    </>
  );
}
