/** A design on a real part: its clock, how much of the part it takes, and what sets the clock. */
import { Route } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  DEVICES,
  overflowWords,
  RESOURCES,
  type Configuration,
  type Resource,
  type RoutedDesign,
} from '#design';
import { useBackend } from '#engine';
import type { Sources } from '#sim';
import type { DesignPoint } from '#space';
import { lightCriticalPath, patchLink } from '#state';
import { Button, formatCount, Notice, OriginBadge, Spacer } from '#ui';
import { DEVICE_KEY, startRouting, type Routings } from '../data/routings';
import { formatFigure } from '../data/wording';
import { Details, type DetailRows } from './Details';
import styles from './Panel.module.css';
import { RoutingNotice } from './RoutingNotice';

interface RoutedFiguresProps {
  readonly configuration: Configuration;
  readonly point: DesignPoint;
  readonly routings: Routings;
  readonly sources: Sources;
}

function routedRows(routed: RoutedDesign): DetailRows {
  const { logicNs, wireNs } = routed.criticalPath;
  const used = (Object.keys(RESOURCES) as Resource[]).map((name) => [
    RESOURCES[name].replace(/^[a-z]/, (first) => first.toUpperCase()),
    routed[name] > 0 && `${formatCount(routed[name])} of ${formatCount(routed.available[name])}`,
  ]);
  return {
    ...Object.fromEntries(used),
    'Critical path': `${formatFigure(logicNs, 2)} ns logic + ${formatFigure(wireNs, 2)} ns wires`,
  };
}

function rowsOf({ figures: { periodNs, timeUs }, routing }: DesignPoint): DetailRows {
  return {
    Clock: periodNs > 0 && `${formatFigure(1000 / periodNs)} MHz`,
    Time: timeUs > 0 && `${formatFigure(timeUs)} µs`,
    ...(routing?.fits && routedRows(routing)),
  };
}

export function RoutedFigures({
  configuration,
  point,
  routings,
  sources,
}: RoutedFiguresProps): ReactNode {
  const { device, jobs } = routings;
  const { routing } = point;
  const canRoute = useBackend()?.mode === 'local';
  const showIn = (panel: string, label: string): ReactNode =>
    routing?.fits && (
      <Button
        variant="quiet"
        aria-label={`Show the critical path in the ${panel}`}
        onClick={() => {
          lightCriticalPath({ configuration, sources }, routing);
          patchLink({ panel, file: undefined, tab: undefined });
        }}
      >
        {label}
      </Button>
    );
  return (
    <section aria-label="On FPGA" className={styles.routed}>
      <div className={styles.heading}>
        <h2>On FPGA</h2>
        {point.figures.periodNs > 0 && (
          <OriginBadge origin={routing?.fits ? 'routed' : 'estimated'} />
        )}
        <Spacer />
        {canRoute ? (
          <select
            aria-label="Part"
            value={device.id}
            onChange={({ target }) => patchLink({ [DEVICE_KEY]: target.value })}
          >
            {DEVICES.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        ) : (
          device.label
        )}
      </div>
      <Details rows={rowsOf(point)} />
      {routing?.fits && (
        <div className={styles.heading}>
          <span>Show the path in</span>
          {showIn('datapath', 'Datapath')}
          {showIn('source', 'Source')}
        </div>
      )}
      {routing?.fits === false && (
        <Notice tone="warning">It does not fit. {overflowWords(routing)}</Notice>
      )}
      {canRoute && !routing && !jobs[point.key] && (
        <Button
          icon={Route}
          title="Runs Yosys and nextpnr, for minutes or, with a large design, an hour"
          onClick={() => startRouting(point, sources, device)}
        >
          Place and route
        </Button>
      )}
      <RoutingNotice {...{ point, routings, sources }} />
    </section>
  );
}
