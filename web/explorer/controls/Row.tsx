import { createContext, useContext, useId, type ReactNode } from 'react';
import { useSession } from '#state';
import { Notice } from '#ui';
import styles from './controls.module.css';

export const ShowHelp = createContext(false);

/** Spread on the form element of a row. */
export interface ControlProps {
  readonly id: string;
  readonly name: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string | undefined;
}

interface RowProps {
  /** The public name, by which a refusal finds its control. */
  readonly name: string;
  readonly label: string;
  readonly help?: string;
  /** Puts the label above a control that needs the whole width. */
  readonly stacked?: boolean;
  readonly aside?: ReactNode;
  children(control: ControlProps): ReactNode;
}

/** A labelled control, with its help and the reason why its value was refused. */
export function Row({ name, label, help, stacked, aside, children }: RowProps): ReactNode {
  const id = useId();
  const showHelp = useContext(ShowHelp);
  const refusal = useSession(({ refusals }) => refusals.find(({ field }) => field === name));
  // The faults of a damaged link are named above the views, and only marked here.
  const invalid = useSession(
    ({ problem, typed }) => refusal !== undefined || (problem?.kind === 'link' && name in typed),
  );
  const describedBy = refusal ? `${id}-refusal` : help && `${id}-help`;
  return (
    <div className={stacked ? styles.stacked : styles.row}>
      <label htmlFor={id} title={help}>
        {label}
      </label>
      {aside && <span className={styles.aside}>{aside}</span>}
      {children({ id, name, 'aria-invalid': invalid, 'aria-describedby': describedBy })}
      {help && (
        <p id={`${id}-help`} className={styles.help} hidden={!showHelp}>
          {help}
        </p>
      )}
      {refusal && (
        <div className={styles.refusal}>
          <Notice id={`${id}-refusal`} tone="bad" silent>
            {refusal.message}
          </Notice>
        </div>
      )}
    </div>
  );
}
