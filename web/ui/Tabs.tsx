import type { KeyboardEvent, ReactNode } from 'react';
import styles from './Tabs.module.css';

export interface Option<T extends string> {
  readonly id: T;
  readonly label: string;
}

interface ChoiceProps<T extends string> {
  /** The accessible name of the group. */
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly value: T;
  onChange(id: T): void;
}

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function moveByArrow(event: KeyboardEvent<HTMLElement>): void {
  const step = ARROW_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const tabs = [...event.currentTarget.querySelectorAll('button')];
  const next = tabs.at((tabs.indexOf(event.target as HTMLButtonElement) + step) % tabs.length);
  next?.focus();
  next?.click();
}

/** The tab strip of a panel. `panelId` is the id of the element with the role `tabpanel`. */
export function Tabs<T extends string>({
  label,
  options,
  value,
  onChange,
  panelId,
}: ChoiceProps<T> & { panelId?: string }): ReactNode {
  return (
    <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={moveByArrow}>
      {options.map((option) => (
        <button
          key={option.id}
          type="button"
          role="tab"
          aria-selected={option.id === value}
          aria-controls={option.id === value ? panelId : undefined}
          tabIndex={option.id === value ? 0 : -1}
          onClick={(event) => {
            onChange(option.id);
            // After a click by pointer the arrow keys should go on stepping the cursor.
            if (event.detail > 0) event.currentTarget.blur();
          }}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

/** A small switch between two to five modes of a view. */
export function Segmented<T extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<T>): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.segmented}>
      {options.map((option) => (
        <button
          key={option.id}
          type="button"
          aria-pressed={option.id === value}
          onClick={() => onChange(option.id)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
