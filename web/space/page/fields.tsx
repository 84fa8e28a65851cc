/** The small labelled controls of the page. */
import { TriangleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './Page.module.css';

export interface SelectOption {
  readonly value: string;
  readonly label: string;
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly SelectOption[];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  readonly children: ReactNode;
  /** The accessible name, where the visible text does not say enough. */
  readonly label?: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ children, label, checked, onChange }: CheckProps): ReactNode {
  return (
    <label className={styles.check}>
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.section} aria-label={title}>
      <h2 className="eyebrow">{title}</h2>
      {children}
    </section>
  );
}

/** Marks results that are not those of what a field now holds. */
export function Stale({ children }: { children?: ReactNode }): ReactNode {
  return (
    <p className={styles.stale}>
      <TriangleAlert aria-hidden /> Stale: {children}
    </p>
  );
}
