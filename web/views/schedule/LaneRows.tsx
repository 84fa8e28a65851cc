import { memo, type ReactNode } from 'react';
import type { Instruments, Lane } from '#design';
import { Label, Pointable } from '#draw';
import type { Highlight } from '#state';
import styles from './Lanes.module.css';
import { HEADING_HEIGHT, type Rows } from './rows';
import { xOf, type Columns } from './Timeline';

const MIN_CELL = 6;
const MIN_ROOM_FOR_BAR = 70;

export function targetOf({ datapath }: Instruments, lane: Lane): Highlight {
  const named = datapath.blocks.filter(({ id }) => [lane.block, lane.id, lane.group].includes(id));
  const blocks =
    named.length > 0 ? named : datapath.blocks.filter(({ kind }) => kind === lane.kind);
  return {
    ids: [lane.id, lane.kind, ...blocks.map(({ id }) => id)],
    signals: blocks.flatMap(({ signals }) => signals),
  };
}

interface LaneRowsProps {
  readonly instruments: Instruments;
  readonly columns: Columns;
  readonly rows: Rows;
  readonly width: number;
  readonly shares: ReadonlyMap<string, number> | undefined;
}

/** What stays in place: each lane's name, its empty slots and its utilisation. */
export const LaneRows = memo(function LaneRows(props: LaneRowsProps): ReactNode {
  const { instruments, columns, rows, width, shares } = props;
  const { start, span, left, right } = columns;
  const { laneHeight } = rows;
  const barWidth = width - right >= MIN_ROOM_FOR_BAR ? width - right - 46 : 0;
  const dividers =
    (right - left) / span < MIN_CELL
      ? ''
      : Array.from(
          { length: span - 1 },
          (_, index) => `M${xOf(columns, start + index + 1)},1v${laneHeight - 2}`,
        ).join('');
  return (
    <>
      {rows.headings.map(({ label, top }) => (
        <Label
          key={top}
          x={0}
          y={top + HEADING_HEIGHT / 2}
          text={label}
          room={width}
          size={12}
          strong
        />
      ))}
      {[...rows.tops].map(([lane, top]) => {
        const share = shares?.get(lane.id);
        const indent = lane.group ? 8 : 0;
        return (
          <g key={lane.id} transform={`translate(0 ${top})`} data-unit={lane.kind}>
            <Pointable target={targetOf(instruments, lane)}>
              <rect className={styles.name} y={1} width={left - 3} height={laneHeight - 2} rx={3} />
              <Label
                x={indent}
                y={laneHeight / 2}
                text={lane.label}
                room={left - indent - 6}
                size={lane.group ? 11 : 12}
                strong={!lane.group}
                muted={Boolean(lane.group)}
              />
            </Pointable>
            <rect
              className={styles.track}
              x={left}
              y={1}
              width={right - left}
              height={laneHeight - 2}
              rx={3}
            />
            <path className={styles.dividers} d={dividers} />
            {share !== undefined && (
              <g data-utilisation={lane.id}>
                <rect
                  className={styles.meter}
                  x={right + 10}
                  y={laneHeight / 2 - 3}
                  width={barWidth}
                  height={6}
                  rx={3}
                />
                <rect
                  className={styles.share}
                  x={right + 10}
                  y={laneHeight / 2 - 3}
                  width={barWidth * share}
                  height={6}
                  rx={3}
                />
                <Label
                  x={width}
                  y={laneHeight / 2}
                  text={`${Math.round(100 * share)}%`}
                  anchor="end"
                />
              </g>
            )}
          </g>
        );
      })}
    </>
  );
});
