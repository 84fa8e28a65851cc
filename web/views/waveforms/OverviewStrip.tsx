import { useCallback, useMemo, useState, type ReactNode } from 'react';
import {
  Canvas,
  CursorLayer,
  cycleAt,
  drawPhases,
  scrubbing,
  wholeRun,
  WindowMark,
  type Surface,
} from '#draw';
import { phaseAt } from '#sim';
import type { ViewProps } from '#state';
import { formatCount, plainText, useSize } from '#ui';
import styles from './OverviewStrip.module.css';
import { useWaveformStore } from './store';
import { useMarkers } from './use-markers';

/** Labels keep out of the cursor's zone, so the strip is redrawn only when it enters another. */
const ZONE_PX = 24;

/** The phases of the whole run, as a slider for the cursor. The page's arrow keys move it. */
export function OverviewStrip({
  run,
  cycle,
  seek,
}: Pick<ViewProps, 'run' | 'cycle' | 'seek'>): ReactNode {
  const [box, { width, height }] = useSize();
  const [hovered, setHovered] = useState(0);
  const whole = useMemo(() => wholeRun(run.totalCycles), [run]);
  const zoomed = useWaveformStore((state) => state.viewport);
  const { markers } = useMarkers(run.totalCycles);
  const zoneCycles = Math.ceil((ZONE_PX * whole.to) / Math.max(width, 1));
  const zone = cycle - (cycle % zoneCycles);
  const draw = useCallback(
    (surface: Surface) =>
      drawPhases(surface, run.phases, whole, { from: zone, to: zone + zoneCycles }),
    [run, whole, zone, zoneCycles],
  );

  function describe(at: number): string {
    const phase = phaseAt(run.phases, at);
    return `Cycle ${formatCount(at)}${phase ? `: ${plainText(phase.label)}` : ''}`;
  }

  return (
    <div
      ref={box}
      role="slider"
      tabIndex={0}
      aria-label="Position in the run"
      aria-valuemin={0}
      aria-valuemax={run.totalCycles}
      aria-valuenow={cycle}
      aria-valuetext={describe(cycle)}
      title={describe(hovered)}
      className={styles.strip}
      onMouseMove={({ currentTarget, clientX }) =>
        setHovered(Math.floor(cycleAt(whole, currentTarget, clientX)))
      }
      {...scrubbing(whole, seek)}
    >
      <Canvas width={width} height={height} draw={draw} aria-hidden />
      {zoomed && <WindowMark window={zoomed} run={whole} />}
      <CursorLayer viewport={whole} width={width} cycle={cycle} markers={markers} />
    </div>
  );
}
