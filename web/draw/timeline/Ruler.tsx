import { ticks } from 'd3';
import type { ReactNode } from 'react';
import { formatCount } from '#ui';
import { scrubbing } from './gestures';
import styles from './timeline.module.css';
import { scaleOf, shows, spanOf, type Viewport } from './viewport';

const DIGIT_PX = 7;
const FLAG_PADDING_PX = 12;
/** From this width on the cursor is a band without edges, which would strike through values. */
const MIN_BAND_PX = 14;

export interface Marker {
  readonly label: string;
  readonly cycle: number;
  move(cycle: number): void;
}

interface AxisProps {
  readonly viewport: Viewport;
  readonly width: number;
  readonly cycle: number;
  readonly markers?: readonly Marker[];
}

interface Box {
  readonly left: number;
  readonly width: number;
}

function overlap(a: Box, b: Box | null): boolean {
  return b !== null && a.left < b.left + b.width && b.left < a.left + a.width;
}

function rulerTicks(viewport: Viewport, width: number): number[] {
  const room = formatCount(viewport.to).length * DIGIT_PX + 44;
  const count = Math.max(1, Math.min(width / room, spanOf(viewport)));
  return ticks(viewport.from, viewport.to, count).filter(Number.isInteger);
}

/** The cycle numbers, with flags for the cursor and the markers. Dragging on it moves the cursor. */
export function Ruler(props: AxisProps & { seek(cycle: number): void }): ReactNode {
  const { viewport, width, cycle, markers = [], seek } = props;
  const x = scaleOf(viewport, width);

  function flag(label: string, at: number): Box {
    const size = label.length * DIGIT_PX + FLAG_PADDING_PX;
    return { left: Math.min(Math.max(x(at) - size / 2, 0), width - size), width: size };
  }

  const visibleMarkers = markers.filter((marker) => shows(viewport, marker.cycle));
  const cursorFlag = shows(viewport, cycle) ? flag(formatCount(cycle), cycle + 0.5) : null;
  const flags = visibleMarkers.map((marker) => flag(marker.label, marker.cycle));
  function isClear(tick: number): boolean {
    const box = { left: x(tick), width: formatCount(tick).length * DIGIT_PX + 4 };
    const covered = [cursorFlag, ...flags].some((other) => overlap(box, other));
    return tick !== cycle && box.left + box.width <= width && !covered;
  }

  return (
    <div className={styles.ruler} data-testid="ruler" aria-hidden {...scrubbing(viewport, seek)}>
      {rulerTicks(viewport, width)
        .filter(isClear)
        .map((tick) => (
          <span key={tick} className={styles.tick} style={{ left: Math.round(x(tick)) }}>
            {formatCount(tick)}
          </span>
        ))}
      {cursorFlag && (
        <span className={styles.cursorFlag} style={cursorFlag}>
          {formatCount(cycle)}
        </span>
      )}
      {visibleMarkers.map((marker, index) => (
        <span
          key={marker.label}
          className={styles.markerFlag}
          style={flags[index]}
          hidden={overlap(flags[index], cursorFlag)}
          {...scrubbing(viewport, marker.move, (target) => target.parentElement!)}
        >
          {marker.label}
        </span>
      ))}
    </div>
  );
}

/** The cursor and the markers lie over a canvas, which then need not be redrawn as they move. */
export function CursorLayer({ viewport, width, cycle, markers = [] }: AxisProps): ReactNode {
  const x = scaleOf(viewport, width);
  const cursorWidth = Math.max(x(1) - x(0), 2);
  return (
    <div className={styles.layer}>
      <div
        className={styles.cursor}
        data-wide={cursorWidth >= MIN_BAND_PX}
        style={{ left: Math.round(x(cycle + 0.5) - cursorWidth / 2), width: cursorWidth }}
      />
      {markers.map((marker) => (
        <div
          key={marker.label}
          className={styles.marker}
          style={{ left: Math.round(x(marker.cycle)) }}
        />
      ))}
    </div>
  );
}
