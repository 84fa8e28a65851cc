import { extent } from 'd3';
import { useId, useMemo, type ReactNode } from 'react';
import type { DesignPoint } from '#space';
import { patchLink, useLink } from '#state';
import { formatFigure } from '../data/wording';
import styles from './Page.module.css';
import { LIMITS } from './use-finalists';

const STEPS = 200;

export interface LimitProps {
  readonly label: string;
  readonly figure: keyof typeof LIMITS;
  readonly value: number | undefined;
  readonly points: readonly DesignPoint[];
  /** Text that is no limit, while the field holds it. */
  readonly mistyped: string | undefined;
  onMistype(text: string | undefined): void;
}

/** A number, and a logarithmic slider whose right end means no limit. */
export function Limit({
  label,
  figure,
  value,
  points,
  mistyped,
  onMistype,
}: LimitProps): ReactNode {
  const id = useId();
  const { key, form } = LIMITS[figure];
  const isWhole = figure !== 'timeUs';
  // As typed, so that "2." can become "2.5".
  const linked = useLink(({ query }) => query[key]);
  const [least = 1, most = 1] = useMemo(
    () => extent(points, ({ figures }) => figures[figure] || undefined),
    [points, figure],
  );
  const from = Math.log(least * 0.9);
  const span = Math.log(most * 1.1) - from;

  function type(text: string): void {
    // In a time, a comma may as well be a decimal one, so it is refused.
    const digits = text.replace(isWhole ? /[\s,]/g : /\s/g, '');
    const valid = digits === '' || form.test(digits);
    onMistype(valid ? undefined : text);
    if (valid) patchLink({ [key]: digits || undefined });
  }

  function slide(step: number): void {
    const limit = Number(Math.exp(from + (span * step) / STEPS).toPrecision(3));
    type(step === STEPS ? '' : String(isWhole ? Math.round(limit) : limit));
  }

  return (
    <>
      <div className={styles.field}>
        <label htmlFor={id}>{label}</label>
        <input
          id={id}
          inputMode={isWhole ? 'numeric' : 'decimal'}
          placeholder="no limit"
          value={mistyped ?? (value === undefined ? '' : linked)}
          aria-invalid={mistyped !== undefined}
          onChange={(event) => type(event.target.value)}
        />
      </div>
      {mistyped !== undefined && (
        <p role="alert" className={styles.refusal}>
          {isWhole
            ? `A limit is a whole number from ${form.test('0') ? 0 : 1} to 999,999,999.`
            : 'A time is a number of microseconds above 0, such as 20 or 7.5.'}
        </p>
      )}
      <input
        type="range"
        aria-label={`${label}, slider`}
        aria-valuetext={value === undefined ? 'no limit' : formatFigure(value, 4)}
        max={STEPS}
        value={
          value === undefined
            ? STEPS
            : Math.max(0, Math.round((STEPS * (Math.log(value) - from)) / span))
        }
        onChange={(event) => slide(event.target.valueAsNumber)}
      />
    </>
  );
}
