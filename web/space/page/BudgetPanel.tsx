/** "In 20 µs on an ECP5-45, timing independent of the key": the limits, and the best designs within. */
import { useState, type ReactNode } from 'react';
import { DEVICES, overflowWords, usesBlocks } from '#design';
import { isLimited, isRouted, needsRouting, type Budget, type DesignPoint } from '#space';
import { patchLink } from '#state';
import { OriginBadge } from '#ui';
import { explorerLink } from '../data/designs';
import { DEVICE_KEY } from '../data/routings';
import {
  clockWords,
  coreName,
  formatCycles,
  formatFigure,
  outsideWords,
  parameterWords,
  sizeWords,
  BLOCKS_AS_LUTS,
} from '../data/wording';
import { RoutingNotice } from '../panel/RoutingNotice';
import { SynthesisNotice } from '../panel/SynthesisNotice';
import { Check, Section, Select, Stale } from './fields';
import { Limit, type LimitProps } from './Limit';
import styles from './Page.module.css';
import type { Space } from './space';
import { goalOf, type Finalists } from './use-finalists';

const PARTS = [
  { value: '', label: 'Any' },
  ...DEVICES.map(({ id, label }) => ({ value: id, label })),
];

function Finalist({ point, verdict }: { point: DesignPoint; verdict: string }): ReactNode {
  return (
    <li>
      <a href={explorerLink(point)}>
        {coreName(point.core)}: {parameterWords(point, false)}
      </a>
      <p>
        <b>{formatFigure(point.figures.timeUs)} µs</b>, {sizeWords(point)}
      </p>
      <p className={styles.note}>
        Total cycles {formatCycles(point.counts.totalCycles)}, at {clockWords(point)}
      </p>
      <p className={styles.row}>
        <OriginBadge origin={point.origin} />
        {isRouted(point) && <OriginBadge origin="routed" />} {verdict}
      </p>
      <details className={styles.note}>
        <summary>What this leaves out</summary>
        {outsideWords(point)}
      </details>
    </li>
  );
}

function rejectionOf(point: DesignPoint, budget: Budget): string {
  const { core, figures, routing } = point;
  const name = `${coreName(core)}, ${parameterWords(point, false)}`;
  if (routing && needsRouting(budget)) {
    if (!routing.fits) return `Too large: ${name}. ${overflowWords(routing)}`;
    if (figures.timeUs > (budget.timeUs ?? Infinity))
      return `Too slow once routed (${formatFigure(figures.timeUs)} µs): ${name}.`;
  }
  return `Over the budget once synthesised (${sizeWords(point)}): ${name}.`;
}

interface BudgetPanelProps {
  readonly space: Space;
  readonly budget: Budget;
  readonly points: readonly DesignPoint[];
  readonly finalists: Finalists;
}

export function BudgetPanel({ space, budget, points, finalists }: BudgetPanelProps): ReactNode {
  const { sources, canSynthesise, canRoute } = space;
  const { syntheses, routings } = space.measured;
  const { rejected, searching, inSynthesis } = finalists;
  const [mistyped, setMistyped] = useState<Record<string, string | undefined>>({});
  const limit = (figure: LimitProps['figure']): Omit<LimitProps, 'label'> => ({
    ...{ figure, points, value: budget[figure], mistyped: mistyped[figure] },
    onMistype: (text) => setMistyped({ ...mistyped, [figure]: text }),
  });
  const stale = isLimited(budget) && Object.values(mistyped).some((text) => text !== undefined);
  const hasBlocks =
    points.some(({ cost }) => usesBlocks(cost)) || (budget.dsp ?? budget.blockRams) !== undefined;
  const lacksSynthesis = ({ origin }: DesignPoint): boolean => origin === 'estimated';
  const lacksRouting = (point: DesignPoint): boolean => needsRouting(budget) && !isRouted(point);
  const verdictOf = (point: DesignPoint): string => {
    if (!lacksSynthesis(point) && !lacksRouting(point)) return 'Fits';
    if (point.key === inSynthesis?.key) return 'Synthesising…';
    return routings.jobs[point.key]?.state === 'running' ? 'Routing…' : 'Not yet confirmed';
  };
  const lacking =
    (!canSynthesise && finalists.points.some(lacksSynthesis) && ['Yosys', 'synthesises']) ||
    (!canRoute && finalists.points.slice(0, 1).some(lacksRouting) && ['nextpnr', 'routes']);
  return (
    <>
      <Section title="Budget">
        <Limit label="Most LUTs" {...limit('lut6')} />
        <Limit label="Most flip-flops" {...limit('flipFlops')} />
        {hasBlocks && (
          <>
            <Limit label="Most DSP blocks" {...limit('dsp')} />
            <Limit label="Most block RAMs" {...limit('blockRams')} />
            <p className={styles.note}>
              {BLOCKS_AS_LUTS} So does the limit on LUTs, unless those have a limit or a part.
            </p>
          </>
        )}
        <Limit label="Most time, µs" {...limit('timeUs')} />
        <Select
          label="Part"
          value={budget.device?.id ?? ''}
          options={PARTS}
          onChange={(id) => patchLink({ [DEVICE_KEY]: id || undefined })}
        />
        <Check
          checked={budget.constantTime}
          onChange={(on) => patchLink({ constantTime: on ? '1' : undefined })}
        >
          Timing independent of the key
        </Check>
      </Section>
      <Section title={`${goalOf(budget)} within the budget`}>
        {stale && <Stale>these are for the last good limit.</Stale>}
        {!isLimited(budget) && (
          <p className={styles.note}>Set a limit to find the best designs within it.</p>
        )}
        {isLimited(budget) && finalists.points.length === 0 && (
          <p role="status">
            {searching ? 'Searching…' : 'No design was found within this budget.'}
          </p>
        )}
        {finalists.points.slice(0, 1).map((point) => (
          <RoutingNotice key={point.key} {...{ point, routings, sources }} />
        ))}
        <ol className={styles.finalists}>
          {finalists.points.map((point) => (
            <Finalist key={point.key} point={point} verdict={verdictOf(point)} />
          ))}
        </ol>
        {rejected.map((point) => (
          <p key={point.key} className={styles.note}>
            {rejectionOf(point, budget)}
          </p>
        ))}
        <SynthesisNotice points={finalists.points} {...{ syntheses, sources }} />
        {lacking && (
          <p className={styles.note}>
            This site has no {lacking[0]}. The local server (<code>npm start</code>) {lacking[1]}{' '}
            the finalists.
          </p>
        )}
      </Section>
    </>
  );
}
