import { useCallback, useMemo, type MouseEvent, type ReactNode } from 'react';
import type { Lane, Schedule } from '#design';
import { Label, pointIn, textWidth } from '#draw';
import { phasesBetween } from '#sim';
import type { ViewProps } from '#state';
import type { Size } from '#ui';
import { LaneRows } from './LaneRows';
import styles from './Lanes.module.css';
import type { Dependency, Operation } from './operations';
import { layOutRows, type Rows } from './rows';
import { Ruler, RULER_HEIGHT } from './Ruler';
import { SCALAR_HEIGHT, ScalarBits } from './ScalarBits';
import { Timeline, xOf, type Columns } from './Timeline';

/** A narrower cursor is hard to find without a line through it. */
const NEEDLE_BELOW = 16;
const NARROW = 520;

export function gutters(lanes: readonly Lane[], width: number): { left: number; right: number } {
  const names = lanes.map(({ label, group }) =>
    group ? textWidth(label) + 8 : textWidth(label, { size: 12, strong: true }),
  );
  return {
    left: Math.min(Math.max(56, ...names) + 12, Math.round(width * 0.28)),
    right: width - (width < NARROW ? 38 : 80),
  };
}

/** The cursor inside long operations. It passes behind the labels in the middle of each lane. */
function needleAt(x: number, { tops, laneHeight, height }: Rows): string {
  const gaps = [...tops.values()].map((top) => `V${top + laneHeight / 2 - 7}m0,14`);
  return `M${x},0${gaps.join('')}V${height}`;
}

interface LanesDrawingProps {
  readonly view: ViewProps;
  readonly room: Size;
  readonly start: number;
  readonly span: number;
  readonly operations: readonly Operation[];
  readonly shares: ReadonlyMap<string, number> | undefined;
  readonly focus: Operation | undefined;
  readonly dependencies: readonly Dependency[];
  onFocus(place: string | undefined): void;
}

/** The layout keeps its identity, so that a step redraws only the cursor's operations. */
export function LanesDrawing(props: LanesDrawingProps): ReactNode {
  const { view, room, start, span, shares, ...timeline } = props;
  const { configuration, instruments, run, frame, cycle, seek } = view;
  const { width, height } = room;
  const { lanes } = instruments.schedule as Schedule;
  const scalarSpec = configuration.operation.inputs.find((input) => input.kind === 'scalar');
  const showsScalar = scalarSpec && instruments.scalarBit;
  const lanesHeight = height - RULER_HEIGHT - (showsScalar ? SCALAR_HEIGHT : 0);
  const rows = useMemo(() => layOutRows(lanes, lanesHeight), [lanes, lanesHeight]);
  const columns = useMemo(
    (): Columns => ({ start, span, ...gutters(lanes, width) }),
    [start, span, lanes, width],
  );

  function seekPointer(event: MouseEvent): void {
    const { left, right } = columns;
    const share = (pointIn(event.currentTarget, event).x - left) / (right - left);
    if (share >= 0 && share < 1) seek(start + Math.floor(share * span));
  }
  const seekBit = useCallback(
    (bit: number) => {
      const phase = run.phases.find(({ id, label }) => id === 'step' && label.endsWith(` ${bit}`));
      if (phase) seek(phase.start);
    },
    [run, seek],
  );

  const phases = phasesBetween(run.phases, start, start + span);
  const cursor = { x: xOf(columns, cycle), width: xOf(columns, cycle + 1) - xOf(columns, cycle) };
  return (
    <>
      <div className={styles.header}>
        {showsScalar && (
          <ScalarBits
            scalar={configuration.inputs.k[0]}
            bits={scalarSpec.curve.field.bits}
            current={instruments.scalarBit?.(frame) ?? null}
            left={columns.left}
            width={width}
            onPick={seekBit}
          />
        )}
        <svg width={width} height={RULER_HEIGHT} aria-hidden onClick={seekPointer}>
          <Ruler columns={columns} phases={phases} cycle={cycle} />
          <Label x={width} y={28} text="Busy" anchor="end" muted />
        </svg>
      </div>
      <svg
        width={width}
        height={rows.height}
        role="group"
        aria-label="Operations by unit"
        onClick={seekPointer}
      >
        <LaneRows {...{ instruments, columns, rows, width, shares }} />
        <rect className={styles.cursor} {...cursor} height={rows.height} />
        <Timeline {...{ columns, rows, cycle, seek }} {...timeline} />
        {cursor.width < NEEDLE_BELOW && (
          <path className={styles.needle} d={needleAt(cursor.x + cursor.width / 2, rows)} />
        )}
      </svg>
    </>
  );
}
