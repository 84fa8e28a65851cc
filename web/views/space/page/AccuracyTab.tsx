/** Estimates against synthesis, for every design that Yosys has seen. */
import { extent } from 'd3';
import { useCallback, type ReactNode } from 'react';
import { tryParameters } from '../../../../wasm/cores/parameters';
import {
  CHECKED_FIGURES,
  errorSummary,
  type CheckedFigure,
  type CostPair,
} from '../../../../wasm/cores/space/accuracy';
import { METRICS, nameOf } from '../../../../wasm/cores/space/metrics';
import type { DesignPoint } from '../../../../wasm/cores/space/points';
import { Placeholder, Spacer } from '../../../ui';
import { ChartCard } from '../chart/ChartCard';
import { markStyle, MUTED } from '../chart/marks';
import type { Scene } from '../chart/scene';
import { explorerLink, openDesign } from '../data/designs';
import { estimateAll, useGradual } from '../data/estimates';
import { costOf } from '../data/syntheses';
import {
  coreName,
  formatChange,
  formatFigure,
  parameterWords,
  problemWords,
} from '../data/wording';
import { byCore, type Colouring } from './colouring';
import styles from './Page.module.css';
import type { Space } from './space';
import { SynthesiseButton } from './SynthesiseButton';

interface Pair extends CostPair {
  readonly point: DesignPoint;
}

const designWords = (point: DesignPoint): string =>
  `${coreName(point.core)}: ${problemWords(point)}, ${parameterWords(point, false)}`;

function sceneOf(figure: CheckedFigure, pairs: readonly Pair[], colouring: Colouring): Scene {
  const { label, unit } = METRICS[figure];
  const [least = 1, most = 1] = extent(
    pairs,
    ({ synthesised }) => synthesised[figure] || undefined,
  );
  const equal = { colour: MUTED, dashed: true };
  return {
    x: { title: `Synthesised ${label.toLowerCase()} (${unit})`, log: true },
    y: { title: `Estimated ${label.toLowerCase()} (${unit})`, log: true },
    marks: pairs.map(({ point, estimated: { [figure]: y }, synthesised: { [figure]: x } }) => ({
      key: point.key,
      x,
      y,
      style: markStyle(colouring.seriesOf(point), true, 3),
      describe: () => ({
        title: designWords(point),
        lines: [
          `Estimated ${formatFigure(y)}, synthesised ${formatFigure(x)} ${unit} (${formatChange(y, x)})`,
        ],
      }),
      open: () => openDesign(point),
    })),
    lines: [{ key: 'equal', ...equal, points: [least, most].map((x) => ({ x, y: x })) }],
    legend: [
      ...colouring.legend.map((entry) => ({
        ...entry,
        mark: entry.mark && { ...entry.mark, filled: true },
      })),
      { label: 'Estimate equals synthesis', line: equal },
    ],
  };
}

function AccuracyChart({
  figure,
  pairs,
  colouring,
}: {
  figure: CheckedFigure;
  pairs: readonly Pair[];
  colouring: Colouring;
}): ReactNode {
  const { unit } = METRICS[figure];
  const { median, worst } = errorSummary(pairs, figure);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return (
    <ChartCard
      title={nameOf(METRICS[figure])}
      scene={sceneOf(figure, pairs, colouring)}
      tools={
        <span className={styles.note}>
          Error: median {percent(median)}, worst {percent(worst)}
        </span>
      }
      table={() => ({
        columns: ['Configuration', `Estimated (${unit})`, `Synthesised (${unit})`],
        rows: pairs.map(({ point, estimated, synthesised }) => [
          designWords(point),
          estimated[figure],
          synthesised[figure],
        ]),
        linkOf: (row) => explorerLink(pairs[row].point),
      })}
    />
  );
}

export function AccuracyTab({ space }: { space: Space }): ReactNode {
  const { cores, syntheses, sources } = space;
  const { points } = useGradual(
    useCallback(
      function* () {
        for (const each of Object.values(syntheses)) {
          if (each?.state === 'done')
            yield* estimateAll(each.core, [each.parameters], undefined, sources);
        }
      },
      [syntheses, sources],
    ),
  );
  const pairs = points.flatMap((point) => {
    const synthesised = costOf(syntheses, point);
    return synthesised ? [{ point, estimated: point.cost, synthesised }] : [];
  });
  const colouring = byCore(
    cores,
    cores.filter((core) => pairs.some(({ point }) => point.core === core)),
  );
  const defaults = cores.flatMap((core) => [
    ...estimateAll(core, [tryParameters(core.parameters, {}) ?? []].flat(), undefined, sources),
  ]);

  return (
    <div className={`${styles.card} ${styles.main}`}>
      <div className={styles.row}>
        <h2 className={styles.title}>Estimated against synthesised</h2>
        <Spacer />
        <SynthesiseButton space={space} points={defaults} label="Synthesise each core’s default" />
      </div>
      <p className={styles.description}>
        Every design whose synthesis this site has: {pairs.length} so far. Some may be among those
        that the estimates were fitted to; docs/costs.md gives the error on designs that were not.
      </p>
      {pairs.length === 0 ? (
        <Placeholder>No design has been synthesised yet.</Placeholder>
      ) : (
        <div className={styles.charts} data-count={CHECKED_FIGURES.length}>
          {CHECKED_FIGURES.map((figure) => (
            <AccuracyChart key={figure} figure={figure} pairs={pairs} colouring={colouring} />
          ))}
        </div>
      )}
    </div>
  );
}
