/** The best designs, or all, on two chosen axes, with the budget beside them. */
import { Maximize, Pin, PinOff, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { MetricId } from '#design';
import {
  freeParameters,
  headingOf,
  METRIC_IDS,
  metricAmong,
  problemParameter,
  resultsOn,
  titleOf,
  type DesignPoint,
} from '#space';
import { patchLink, type Query } from '#state';
import { Button, formatCount, IconButton, Notice, Segmented } from '#ui';
import { ChartCard } from '../chart/ChartCard';
import { explorerLink, type Plane } from '../data/designs';
import { bestKnown, useBestKnown } from '../data/measured';
import { hasFigures } from '../data/own-points';
import { choiceOf } from '../data/pin';
import { coreName } from '../data/wording';
import { SynthesisNotice } from '../panel/SynthesisNotice';
import { BudgetPanel } from './BudgetPanel';
import { byCore, byParameter } from './colouring';
import { ChosenControls, ProblemControls } from './DesignControls';
import { useExploreScene } from './explore-scene';
import { Check, Section, Select } from './fields';
import styles from './Page.module.css';
import { isChartable, LARGEST_GRID, usePopulation } from './population';
import type { CoreGrid } from '../data/grid-estimates';
import { presetsOn } from './presets';
import { overlayOf, planeFor } from './published-marks';
import { PublishedNote } from './PublishedNote';
import { choiceChanges, pinChoice, rivalsOf, type Space } from './space';
import { useBudget, useFinalists } from './use-finalists';
import { useOwnSweeps } from './use-own-sweeps';
import { NOT_ZOOMED, useZoom, ZOOM_KEYS } from './use-zoom';

const USUAL_PLANE: Plane = { x: 'lut6', y: 'timeUs' };

/** Unless the link says, it shows the cloud if it sets something that only the cloud has. */
function showsCloud(query: Query): boolean {
  if (query.show) return query.show === 'all';
  return Object.keys(query).some(
    (key) => key === 'colour' || key === ZOOM_KEYS.cloud || key.startsWith('vary-'),
  );
}

function metricIn(text: string | undefined, fallback: MetricId): MetricId {
  return METRIC_IDS.find((id) => id === text) ?? fallback;
}

function toggled(list: readonly string[], item: string, present: boolean): string[] {
  return present ? [...list, item] : list.filter((other) => other !== item);
}

function AxisControl({
  axis,
  metric,
  log,
  rivals,
}: {
  axis: 'x' | 'y';
  metric: MetricId;
  log: boolean;
  rivals: readonly DesignPoint[];
}): ReactNode {
  const label = axis === 'x' ? 'Across' : 'Up';
  return (
    <div className={styles.row}>
      <Select
        label={label}
        value={metric}
        options={METRIC_IDS.map((id) => ({ value: id, label: titleOf(metricAmong(id, rivals)) }))}
        onChange={(value) => patchLink({ [`${axis}Axis`]: value, ...NOT_ZOOMED })}
      />
      <Check
        label={`${label}: log scale`}
        checked={log}
        onChange={(on) => patchLink({ [`${axis}Scale`]: on ? undefined : 'linear', ...NOT_ZOOMED })}
      >
        log
      </Check>
    </div>
  );
}

interface SidebarProps {
  readonly space: Space;
  readonly rivals: readonly DesignPoint[];
  readonly hidden: readonly string[];
  readonly grids: readonly CoreGrid[];
  readonly cloud: boolean;
}

function Sidebar({ space, rivals, hidden, grids, cloud }: SidebarProps): ReactNode {
  const { chosen, pinned, query } = space;
  const [tooMany, setTooMany] = useState(false);
  const varied = cloud ? grids.find(({ core }) => core === chosen.core)?.varied : undefined;

  function vary(names: string[]): void {
    const allowed = isChartable(chosen, names);
    setTooMany(!allowed);
    if (allowed) patchLink({ [`vary-${chosen.core.id}`]: names.join(',') });
  }

  return (
    <div className={`${styles.card} ${styles.sidebar}`}>
      <Section title="Problem">
        <ProblemControls space={space} />
        <div className={styles.list} role="group" aria-label="Cores on the chart">
          {rivals.map(({ core }) => (
            <Check
              key={core.id}
              checked={!hidden.includes(core.id)}
              onChange={(on) =>
                patchLink({ hide: toggled(hidden, core.id, !on).join(',') || undefined })
              }
            >
              {coreName(core)}
            </Check>
          ))}
        </div>
      </Section>
      <ChosenControls
        space={space}
        aside={({ name, label }) =>
          varied && (
            <Check
              label={`Chart all values of ${label}`}
              checked={varied.includes(name)}
              onChange={(on) => vary(toggled(varied, name, on))}
            >
              all
            </Check>
          )
        }
      />
      {tooMany && (
        <Notice tone="warning">
          That would chart over {formatCount(LARGEST_GRID)} designs of this core. Hold another
          parameter first.
        </Notice>
      )}
      {varied && (
        <p className={styles.note}>
          “All” charts the whole range of a parameter. The others are held as set here.
        </p>
      )}
      <div className={styles.row}>
        <Button
          icon={pinned ? PinOff : Pin}
          onClick={() =>
            pinned
              ? patchLink({ pin: undefined, ...choiceChanges(query, 'pin', {}) })
              : pinChoice(query, choiceOf(chosen))
          }
        >
          {pinned ? 'Unpin' : 'Pin'}
        </Button>
        <a href={explorerLink(chosen)}>Open this design</a>
      </div>
    </div>
  );
}

export function ExploreTab({ space }: { space: Space }): ReactNode {
  const { query, cores, literature, sources, measured, chosen, pinned } = space;
  const cloud = showsCloud(query);
  const withPublished = query.published === '1' || query.published === 'printed';
  const problem = chosen.parameters[problemParameter(chosen.core).name];
  const results = useMemo(
    () =>
      [...literature].flatMap(([core, { results: all }]) =>
        resultsOn(core, all, problem, chosen.op).map((result) => ({ core, result })),
      ),
    [literature, problem, chosen.op],
  );
  // No paper has a time that compares with ours, so published results bring their own axes.
  const usual = (withPublished && planeFor(results)) || USUAL_PLANE;
  const [x, y] = [metricIn(query.xAxis, usual.x), metricIn(query.yAxis, usual.y)];
  const plane = useMemo(() => ({ x, y }), [x, y]);
  const log = { x: query.xScale !== 'linear', y: query.yScale !== 'linear' };
  const { zoom, surfaceRef, zoomBy } = useZoom(ZOOM_KEYS[cloud ? 'cloud' : 'front']);

  const rivals = rivalsOf(space);
  const hidden = query.hide?.split(',') ?? [];
  const shown = rivals.filter(({ core }) => !hidden.includes(core.id));
  const population = usePopulation(space, shown);
  const { grids } = population;
  const own = useOwnSweeps(space, shown);
  const known = useBestKnown(measured, population.points);
  const points = useMemo(() => known.filter(hasFigures), [known]);
  const budget = useBudget(query);
  const finalists = useFinalists(space, population.points, population.done, budget);

  const specs = new Map(
    grids
      .flatMap(({ core }) => freeParameters(core))
      .reverse()
      .map((spec) => [spec.name, spec]),
  );
  const colourSpec = cloud ? specs.get(query.colour) : undefined;
  const colouring = useMemo(
    () =>
      colourSpec
        ? byParameter(colourSpec, points)
        : byCore(
            cores,
            grids.map(({ core }) => core),
          ),
    [colourSpec, points, cores, grids],
  );

  const overlay = useMemo(
    () => overlayOf(plane, withPublished ? results : [], query.published === 'printed'),
    [plane, withPublished, results, query.published],
  );

  function showPublished(on: boolean): void {
    const lacksThem =
      on && planeFor(results) && overlayOf(plane, results, false).marks.length === 0;
    const axes = lacksThem ? { xAxis: undefined, yAxis: undefined } : {};
    patchLink({
      published: on ? '1' : undefined,
      ...axes,
      ...NOT_ZOOMED,
      show: cloud ? 'all' : query.show,
    });
  }

  const ours = (cloud ? [] : grids)
    .filter(({ core }) => !core.own)
    .flatMap(({ core }) => presetsOn(core, chosen, sources));
  // Each design has one name, and a preset's comes before "Original".
  const presets = [
    ...new Map([...own.named, ...ours].map((named) => [named.point.key, named])).values(),
  ]
    .map(({ label, point }) => ({ label, point: bestKnown(measured, point) }))
    .filter(({ point }) => hasFigures(point));
  const scene = useExploreScene({
    ...{ plane, log, points, sweeps: own.sweeps, cloud, colouring, budget, presets, overlay },
    chosen: bestKnown(measured, chosen),
    pinned: pinned && bestKnown(measured, pinned),
    finalists: finalists.points,
  });

  return (
    <div className={styles.explore}>
      <Sidebar space={space} rivals={rivals} hidden={hidden} grids={grids} cloud={cloud} />
      <div className={`${styles.card} ${styles.main}`}>
        <div className={styles.tools}>
          <AxisControl rivals={rivals} axis="y" metric={y} log={log.y} />
          <AxisControl rivals={rivals} axis="x" metric={x} log={log.x} />
          {cloud && (
            <Select
              label="Colour"
              value={colourSpec?.name ?? 'core'}
              options={[
                { value: 'core', label: 'Core' },
                ...[...specs.values()].reverse().map(({ name, label }) => ({ value: name, label })),
              ]}
              onChange={(colour) => patchLink({ colour })}
            />
          )}
          <Check checked={withPublished} onChange={showPublished}>
            Published results
          </Check>
        </div>
        {own.left > 0 && (
          <Notice tone="info">
            Yosys is synthesising your {own.left === 1 ? 'design' : `designs: ${own.left} to go`}.
          </Notice>
        )}
        <SynthesisNotice points={own.wanted} syntheses={measured.syntheses} sources={sources} />
        {population.error && <Notice tone="bad">{population.error}</Notice>}
        <ChartCard
          main
          className={styles.grow}
          title={headingOf(metricAmong(y, rivals), metricAmong(x, rivals))}
          {...{ scene, zoom, surfaceRef }}
          tools={
            <>
              <Segmented
                label="Designs on the chart"
                options={[
                  { id: 'front', label: 'Best designs' },
                  {
                    id: 'all',
                    label: `All ${formatCount(points.length)}${population.done ? '' : '…'}`,
                  },
                ]}
                value={cloud ? 'all' : 'front'}
                onChange={(show) => patchLink({ show })}
              />
              <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomBy(2)} />
              <IconButton
                icon={ZoomOut}
                label="Zoom out"
                disabled={zoom.k === 1}
                onClick={() => zoomBy(0.5)}
              />
              <IconButton
                icon={Maximize}
                label="Undo the zoom"
                disabled={zoom.k === 1}
                onClick={() => zoomBy(0)}
              />
            </>
          }
        />
        <p className={styles.note}>
          {!cloud &&
            'The line joins the designs that no other beats on both axes, and the names are presets. '}
          Area is in look-up tables (LUTs). Time is total cycles × the clock period on an{' '}
          {measured.routings.device.label} FPGA, wires included.
        </p>
        {withPublished && <PublishedNote overlay={overlay} query={query} />}
      </div>
      <div className={`${styles.card} ${styles.sidebar}`}>
        <BudgetPanel
          space={space}
          budget={budget}
          points={population.points}
          finalists={finalists}
        />
      </div>
    </div>
  );
}
