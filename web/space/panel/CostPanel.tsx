/** Beside the run: what the chosen design costs, among its neighbours. */
import { Cpu, Hash, Pin, PinOff, Square } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { isByHand } from '#design';
import { useBackend } from '#engine';
import { neighbours, originOf, problemParameter, type DesignPoint } from '#space';
import { formatLink, linkedSettings, messageOf, useLinkState, type CostPanelProps } from '#state';
import { Button, IconButton, Notice, Spacer } from '#ui';
import { ChartCard } from '../chart/ChartCard';
import { spaceQuery } from '../data/designs';
import { estimateAll, estimatorFor, useGradual } from '../data/estimates';
import { bestKnown, onEqualTerms, useMeasured } from '../data/measured';
import { comparisonScene, neighbourhoodScene } from '../data/neighbourhood';
import { hasFigures, listedPoints, ownPoints } from '../data/own-points';
import { against, choiceOf, pinQuery, usePin } from '../data/pin';
import { costOf, useSynthesisOf } from '../data/syntheses';
import { formatChange } from '../data/wording';
import { AreaByBlock } from './AreaByBlock';
import { CostDetails, CostFigures } from './CostFigures';
import styles from './Panel.module.css';
import { RoutedFigures } from './RoutedFigures';
import { SynthesisNotice } from './SynthesisNotice';
import { useCounterparts } from './use-counterparts';

function Costs({ estimate, ...props }: CostPanelProps & { estimate: DesignPoint }): ReactNode {
  const { configuration, sources, run, settled, select } = props;
  const { core, parameters, op } = estimate;
  const [latencyKey, setLatency] = useLinkState('latency');
  const inCycles = latencyKey === 'cycles';

  const around = useGradual(
    useCallback(
      () => estimateAll(core, core.own ? [] : neighbours(core, parameters), op, sources),
      [core, parameters, op, sources],
    ),
  ).points;
  const ours = useCounterparts(estimate, sources);
  const measured = useMeasured(
    useMemo(() => [core, ...ours.cores], [core, ours.cores]),
    sources,
  );
  const { syntheses, routings } = measured;
  const { pin } = usePin();
  const rival = pin && against(pin, estimate, sources);
  // Yosys waits for the run, so that it never competes with building the model.
  const isCharted = !isByHand(configuration.operation);
  // A variant and its original differ by less than an estimate's error may be.
  const beside = core.own?.kind === 'variant' ? ours.nearest : [];
  const sweep =
    core.own && isCharted
      ? [...beside, ...(rival ? [rival] : []), ...listedPoints(estimate, sources)]
      : [];
  // In a browser Yosys may take minutes and a gigabyte, so a design with an estimate waits to be asked.
  const [askedKey, ask] = useState<string>();
  const { mode, canBuild } = useBackend() ?? {};
  const isAsked = askedKey === estimate.key;
  const isWanted = isAsked || (run && (mode === 'local' || (canBuild && core.own)));
  const waiting =
    useSynthesisOf(settled && isWanted ? [estimate, ...sweep] : [], sources)?.key === estimate.key;
  const cost = costOf(syntheses, estimate);

  const { chosen, scene } = useMemo(() => {
    const problem = problemParameter(core).name;
    const pinned = rival && bestKnown(measured, rival);
    const others = (core.own ? ownPoints(estimate, measured.syntheses, sources) : around).filter(
      (point) =>
        point.key !== estimate.key &&
        point.core === core &&
        point.op === op &&
        point.parameters[problem] === parameters[problem],
    );
    const points = [...others, estimate].map((point) => bestKnown(measured, point));
    const plane = { x: 'lut6', y: inCycles ? 'totalCycles' : 'timeUs' } as const;
    const known = (some: readonly DesignPoint[]): DesignPoint[] =>
      some.map((point) => bestKnown(measured, point));
    const scene = core.own
      ? comparisonScene(
          plane,
          points,
          { nearest: known(ours.nearest), points: known(ours.points) },
          pinned,
          select,
        )
      : neighbourhoodScene(plane, points, pinned, select);
    return { chosen: points[others.length], scene };
  }, [around, ours, sources, estimate, core, parameters, op, measured, rival, inCycles, select]);

  const inputs = Object.entries(linkedSettings(configuration)).filter(
    ([key]) => !(key in parameters),
  );
  const query = { ...spaceQuery(estimate), ...(pin && pinQuery(pin)) };
  const [mine, theirs] = rival ? onEqualTerms(measured, estimate, rival) : [estimate];

  return (
    <div className={styles.panel}>
      {isCharted && (
        <ChartCard
          title="Area against latency"
          scene={scene}
          main
          tools={
            <IconButton
              icon={Hash}
              label="Latency in cycles, not time"
              aria-pressed={inCycles}
              onClick={() => setLatency(inCycles ? undefined : 'cycles')}
            />
          }
        />
      )}
      <CostFigures estimate={estimate} best={chosen} waiting={waiting} />
      {mode === 'hosted' && canBuild && !core.own && !syntheses[estimate.key] && (
        <Button
          icon={isAsked ? Square : Cpu}
          onClick={() => ask(isAsked ? undefined : estimate.key)}
        >
          {isAsked ? 'Stop synthesis' : 'Confirm with Yosys'}
        </Button>
      )}
      {estimate.whyNoEstimate && !core.own && (
        <p>{estimate.whyNoEstimate}, so there is no estimate.</p>
      )}
      {isCharted && cost && !hasFigures(chosen) && (
        <p>It is not on the chart, because some of its results are wrong or missing.</p>
      )}
      <SynthesisNotice points={[estimate]} syntheses={syntheses} sources={sources} />
      <RoutedFigures point={chosen} {...{ configuration, routings, sources }} />
      {chosen.cost.blocks.length > 1 && (
        <AreaByBlock point={chosen} design={configuration.design} />
      )}
      <div className={styles.heading} hidden={!isCharted}>
        <Button
          variant="quiet"
          icon={pin ? PinOff : Pin}
          title="Pin this design, then change it to see the difference"
          onClick={() => usePin.setState({ pin: pin ? null : choiceOf(estimate) })}
        >
          {pin ? 'Unpin' : 'Pin to compare'}
        </Button>
        <Spacer />
        <a href={formatLink('space', query)}>All designs</a>
      </div>
      {pin && !theirs && <p>The pinned design cannot do this operation on this field.</p>}
      {theirs && theirs.key !== mine.key && (
        <p>
          Against the pinned design ({originOf(mine, true)}): LUTs{' '}
          {formatChange(mine.figures.lut6, theirs.figures.lut6)}, time{' '}
          {formatChange(mine.figures.timeUs, theirs.figures.timeUs)}.{' '}
          <a
            href={formatLink('space', { ...query, ...Object.fromEntries(inputs), view: 'compare' })}
          >
            Compare
          </a>
        </p>
      )}
      <CostDetails point={chosen} cost={cost} />
    </div>
  );
}

export function CostPanel(props: CostPanelProps): ReactNode {
  const { core, parameters, operation } = props.configuration;
  let estimate: DesignPoint | null;
  try {
    estimate = estimatorFor(props.sources)(core, parameters, operation.id);
  } catch (error) {
    return <Notice tone="warning">This design has no estimate: {messageOf(error)}</Notice>;
  }
  return estimate && <Costs {...props} estimate={estimate} />;
}
