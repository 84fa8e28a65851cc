import type { ReactNode } from 'react';
import { edit, useEntry } from '#state';
import styles from './controls.module.css';
import type { ControlProps } from './Row';

interface SparseControlProps {
  readonly name: string;
  /** In ascending order. */
  readonly listed: readonly number[];
  readonly value: string;
  readonly control: ControlProps;
}

/** A box for any whole number, beside a list of those that core.yaml names. */
export function SparseControl({ name, listed, value, control }: SparseControlProps): ReactNode {
  const entry = useEntry(value, (text) => edit({ [name]: text }));
  const isListed = listed.includes(Number(value));
  return (
    <div className={styles.integer}>
      {listed.length > 1 && (
        <select
          aria-label="Listed values"
          value={isListed ? value : ''}
          onChange={({ target }) => edit({ [name]: target.value })}
        >
          {!isListed && <option value="">Other</option>}
          {listed.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
      <input type="number" min={0} className={styles.sparse} {...control} {...entry} />
    </div>
  );
}
