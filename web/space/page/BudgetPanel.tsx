/** "At most 5,000 LUTs, timing independent of the key": the limits, and the fastest designs within. */
import { extent } from 'd3';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { isLimited, type Budget, type DesignPoint } from '#space';
import { patchLink } from '#state';
import { formatCount, OriginBadge } from '#ui';
import { explorerLink } from '../data/designs';
import {
  coreName,
  formatCycles,
  formatFigure,
  outsideWords,
  parameterWords,
} from '../data/wording';
import { SynthesisNotice } from '../panel/SynthesisNotice';
import { Check, Section, Stale } from './fields';
import styles from './Page.module.css';
import type { Space } from './space';
import type { Finalists } from './use-finalists';

const STEPS = 200;

interface LimitProps {
  readonly label: string;
  readonly linkKey: string;
  readonly value: number | undefined;
  readonly figure: 'lut6' | 'flipFlops';
  readonly points: readonly DesignPoint[];
  /** Text that is no limit, while the field holds it. */
  readonly mistyped: string | undefined;
  onMistype(text: string | undefined): void;
}

/** A number, and a logarithmic slider whose right end means no limit. */
function Limit({
  label,
  linkKey,
  value,
  figure,
  points,
  mistyped,
  onMistype,
}: LimitProps): ReactNode {
  const id = useId();
  const [least = 1, most = 1] = useMemo(
    () => extent(points, ({ cost }) => cost[figure]),
    [points, figure],
  );
  const from = Math.log(Math.max(1, least * 0.9));
  const span = Math.log(most * 1.1 + 2) - from;

  function type(text: string): void {
    const digits = text.replace(/[\s,]/g, '');
    const valid = /^([1-9]\d{0,8})?$/.test(digits);
    onMistype(valid ? undefined : text);
    if (valid) patchLink({ [linkKey]: digits || undefined });
  }

  function slide(step: number): void {
    const limit = Math.round(Number(Math.exp(from + (span * step) / STEPS).toPrecision(3)));
    type(step === STEPS ? '' : String(limit));
  }

  return (
    <>
      <div className={styles.field}>
        <label htmlFor={id}>{label}</label>
        <input
          id={id}
          inputMode="numeric"
          placeholder="no limit"
          value={mistyped ?? value ?? ''}
          aria-invalid={mistyped !== undefined}
          onChange={(event) => type(event.target.value)}
        />
      </div>
      {mistyped !== undefined && (
        <p role="alert" className={styles.refusal}>
          A limit is a whole number from 1 to 999,999,999.
        </p>
      )}
      <input
        type="range"
        aria-label={`${label}, slider`}
        aria-valuetext={value ? formatCount(value) : 'no limit'}
        max={STEPS}
        value={value ? Math.round((STEPS * (Math.log(value) - from)) / span) : STEPS}
        onChange={(event) => slide(event.target.valueAsNumber)}
      />
    </>
  );
}

function Finalist({ point, verdict }: { point: DesignPoint; verdict: string }): ReactNode {
  const { lut6, flipFlops, timeUs } = point.figures;
  return (
    <li>
      <a href={explorerLink(point)}>
        {coreName(point.core)}: {parameterWords(point, false)}
      </a>
      <p>
        <b>{formatFigure(timeUs)} µs</b>, {formatCount(lut6)} LUTs, {formatCount(flipFlops)}{' '}
        flip-flops
      </p>
      <p className={styles.note}>Total cycles {formatCycles(point.counts.totalCycles)}</p>
      <p className={styles.row}>
        <OriginBadge origin={point.origin} /> {verdict}
      </p>
      <details className={styles.note}>
        <summary>What this leaves out</summary>
        {outsideWords(point)}
      </details>
    </li>
  );
}

interface BudgetPanelProps {
  readonly space: Space;
  readonly budget: Budget;
  readonly points: readonly DesignPoint[];
  readonly finalists: Finalists;
}

export function BudgetPanel({ space, budget, points, finalists }: BudgetPanelProps): ReactNode {
  const { rejected, searching, inSynthesis } = finalists;
  const [mistyped, setMistyped] = useState<Record<string, string | undefined>>({});
  const limit = (linkKey: string, figure: LimitProps['figure']): Omit<LimitProps, 'label'> => ({
    ...{ linkKey, figure, points, value: budget[figure], mistyped: mistyped[linkKey] },
    onMistype: (text) => setMistyped({ ...mistyped, [linkKey]: text }),
  });
  const stale = isLimited(budget) && Object.values(mistyped).some((text) => text !== undefined);
  const verdictOf = (point: DesignPoint): string => {
    if (point.origin === 'synthesised') return 'Fits';
    return point.key === inSynthesis?.key ? 'Synthesising…' : 'Not yet confirmed';
  };
  return (
    <>
      <Section title="Budget">
        <Limit label="Most LUTs" {...limit('maxLuts', 'lut6')} />
        <Limit label="Most flip-flops" {...limit('maxFlipFlops', 'flipFlops')} />
        <Check
          checked={budget.constantTime}
          onChange={(on) => patchLink({ constantTime: on ? '1' : undefined })}
        >
          Timing independent of the key
        </Check>
      </Section>
      <Section title="Fastest within the budget">
        {stale && <Stale>these are for the last good limit.</Stale>}
        {!isLimited(budget) && (
          <p className={styles.note}>Set a limit to find the fastest designs within it.</p>
        )}
        {isLimited(budget) && finalists.points.length === 0 && (
          <p role="status">
            {searching ? 'Searching…' : 'No design was found within this budget.'}
          </p>
        )}
        <ol className={styles.finalists}>
          {finalists.points.map((point) => (
            <Finalist key={point.key} point={point} verdict={verdictOf(point)} />
          ))}
        </ol>
        {rejected.map((point) => (
          <p key={point.key} className={styles.note}>
            Over the budget once synthesised ({formatCount(point.cost.lut6)} LUTs,{' '}
            {formatCount(point.cost.flipFlops)} flip-flops): {coreName(point.core)},{' '}
            {parameterWords(point, false)}.
          </p>
        ))}
        <SynthesisNotice
          points={finalists.points}
          syntheses={space.syntheses}
          sources={space.sources}
        />
        {!space.canSynthesise && finalists.points.some(({ origin }) => origin === 'estimated') && (
          <p className={styles.note}>
            This site has no Yosys. The local server (<code>npm start</code>) synthesises the
            finalists.
          </p>
        )}
      </Section>
    </>
  );
}
