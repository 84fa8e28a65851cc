import type { ReactNode } from 'react';
import styles from './OriginBadge.module.css';

const MEANINGS = {
  simulated: 'Read from the simulated RTL',
  synthesised: 'From Yosys, on the same RTL',
  routed: 'From nextpnr, which placed and routed the same RTL on an ECP5',
  estimated: 'From a closed form that is fitted to synthesised and routed designs',
  published: 'As printed in the paper, for its own device and tools',
};

export type Origin = keyof typeof MEANINGS;

/** Says where a number comes from. */
export function OriginBadge({ origin }: { origin: Origin }): ReactNode {
  return (
    <span className={styles.badge} data-origin={origin} title={MEANINGS[origin]}>
      {origin}
    </span>
  );
}
