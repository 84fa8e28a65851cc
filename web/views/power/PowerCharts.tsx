import { useCallback, type ReactNode } from 'react';
import {
  Canvas,
  CursorLayer,
  drawPhaseBorders,
  drawPhases,
  drawUnread,
  replayProgress,
  Ruler,
  scaleOf,
  scrubbing,
  usePanZoom,
  WindowMark,
  type Surface,
  type Viewport,
  type ViewportControl,
} from '#draw';
import type { ViewProps } from '#state';
import { formatCount, useSize } from '#ui';
import { peakOf } from './columns';
import { drawColumns, drawGrid, drawKeyBits, flipTicks } from './draw-power';
import type { KeyStep } from './key-steps';
import styles from './Power.module.css';
import type { FlipChart } from './use-flips';

const OVERVIEW_HEIGHT = 40;
const BAND_HEIGHT = 18;
/** The scale's top over the peak. */
const HEADROOM = 1.06;

interface ChartProps {
  readonly view: ViewProps;
  readonly chart: FlipChart;
  /** Both charts share the whole run's scale, so that it holds still while one pans. */
  readonly peak: number;
}

function drawChart(surface: Surface, { viewport, pieces, columns }: FlipChart, top: number): void {
  const x = scaleOf(viewport, surface.width);
  drawColumns(surface, columns, top);
  for (const { tile, from, to } of pieces) {
    if (!tile) drawUnread(surface, x(from), x(to), surface.height / 2);
  }
}

function describe({ viewport, columns }: FlipChart): string {
  const cycles = [Math.floor(viewport.from), Math.ceil(viewport.to) - 1]
    .map(formatCount)
    .join(' to ');
  return `Register bit flips in cycles ${cycles}: at most ${formatCount(peakOf(columns))} in one cycle`;
}

export function WholeRunChart({
  view,
  chart,
  peak,
  zoomed,
}: ChartProps & { zoomed: Viewport }): ReactNode {
  const { viewport, width } = chart;
  const draw = useCallback(
    (surface: Surface) => drawChart(surface, chart, peak * HEADROOM),
    [chart, peak],
  );
  return (
    <>
      <span className={styles.side}>{replayProgress(chart.pieces) ?? 'Whole run'}</span>
      <div className={styles.overview} {...scrubbing(viewport, view.seek)}>
        <Canvas
          role="img"
          aria-label={describe(chart)}
          width={width}
          height={OVERVIEW_HEIGHT}
          draw={draw}
        />
        <WindowMark window={zoomed} run={viewport} />
        <CursorLayer viewport={viewport} width={width} cycle={view.cycle} />
      </div>
    </>
  );
}

export function ZoomedChart(
  props: ChartProps & { axis: ViewportControl; steps: readonly KeyStep[] },
): ReactNode {
  const { view, chart, peak, axis, steps } = props;
  const { viewport, width } = chart;
  const { phases } = view.run;
  const top = peak * HEADROOM;
  const [gauge, { height }] = useSize();
  const gestures = usePanZoom({ control: axis, onTap: view.seek });
  const drawBand = useCallback(
    (surface: Surface) => drawPhases(surface, phases, viewport),
    [phases, viewport],
  );
  const drawBits = useCallback(
    (surface: Surface) => drawKeyBits(surface, steps, viewport),
    [steps, viewport],
  );
  const drawPlot = useCallback(
    (surface: Surface) => {
      drawGrid(surface, top);
      drawPhaseBorders(surface, phases, viewport);
      drawChart(surface, chart, top);
    },
    [chart, phases, viewport, top],
  );

  const onAxis = { viewport, width, cycle: view.cycle };
  return (
    <>
      <span className={styles.side}>Cycle</span>
      <Ruler {...onAxis} seek={view.seek} />
      <div ref={gauge} className={styles.scale} aria-hidden>
        {flipTicks(top, height).map((tick) => (
          <span key={tick} style={{ bottom: Math.min((height * tick) / top, height - 8) }}>
            {tick > 0 && formatCount(tick)}
          </span>
        ))}
      </div>
      <div className={styles.plot} data-testid="power-plot" {...gestures}>
        <Canvas
          role="img"
          aria-label={describe(chart)}
          width={width}
          height={height}
          draw={drawPlot}
        />
        <CursorLayer {...onAxis} />
      </div>
      {steps.length > 0 && (
        <>
          <span className={styles.side}>Key bit</span>
          <Canvas aria-hidden width={width} height={BAND_HEIGHT} draw={drawBits} />
        </>
      )}
      <span className={styles.side}>Phase</span>
      <Canvas aria-hidden width={width} height={BAND_HEIGHT} draw={drawBand} />
    </>
  );
}
