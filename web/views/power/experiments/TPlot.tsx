import { useCallback, useMemo, type ReactNode } from 'react';
import {
  Canvas,
  CursorLayer,
  drawPhases,
  Ruler,
  spanOf,
  usePanZoom,
  useViewport,
  type Surface,
} from '#draw';
import { LEAK_THRESHOLD } from '#leakage';
import type { ViewProps } from '#state';
import { useSize } from '#ui';
import styles from '../Power.module.css';
import { drawT, peakNear, reachOf } from './draw-t';
import type { TValues } from './t-test';

const BAND_HEIGHT = 18;
/** A click this near to a peak means the peak. */
const SNAP_PX = 5;

/** Welch's t for each cycle. It zooms and pans like the waveforms. */
export function TPlot({ view, values }: { view: ViewProps; values: TValues }): ReactNode {
  const { t, phases } = values;
  const { cycle, seek } = view;
  const [gauge, { width }] = useSize();
  const [scale, { height }] = useSize();
  const totalCycles = t.length;
  const axis = useViewport({ linkKey: 't-zoom', totalCycles, cycle, defaultSpan: totalCycles + 1 });
  const { viewport } = axis;
  const gestures = usePanZoom({
    control: axis,
    onTap: (at) => seek(peakNear(t, at, Math.floor((SNAP_PX * spanOf(viewport)) / width))),
  });
  const reach = useMemo(() => reachOf(t), [t]);
  const drawPlot = useCallback(
    (surface: Surface) => drawT(surface, t, viewport, reach),
    [t, viewport, reach],
  );
  const drawBand = useCallback(
    (surface: Surface) => drawPhases(surface, phases, viewport),
    [phases, viewport],
  );
  const outer = 10 * Math.floor((0.85 * reach) / 10);
  const ticks = outer > 10 ? [outer, 0, -outer] : [LEAK_THRESHOLD, -LEAK_THRESHOLD];
  return (
    <div className={styles.charts} data-single>
      <div ref={gauge} className={styles.gauge} />
      <span className={styles.side}>Cycle</span>
      <Ruler {...{ viewport, width, cycle, seek }} />
      <div ref={scale} className={styles.scale} aria-hidden>
        {ticks.map((tick) => (
          <span key={tick} style={{ bottom: (height / 2) * (1 + tick / reach) }}>
            {tick === 0 ? `±${LEAK_THRESHOLD}` : `t = ${String(tick).replace('-', '−')}`}
          </span>
        ))}
      </div>
      <div className={styles.plot} data-testid="t-plot" {...gestures}>
        <Canvas
          role="img"
          aria-label="Welch’s t for each cycle"
          {...{ width, height }}
          draw={drawPlot}
        />
        <CursorLayer {...{ viewport, width, cycle }} />
      </div>
      <span className={styles.side}>Phase</span>
      <Canvas aria-hidden width={width} height={BAND_HEIGHT} draw={drawBand} />
    </div>
  );
}
