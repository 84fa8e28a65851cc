import { memo, type ReactNode } from 'react';
import { asButton } from '#draw';
import { plainText } from '#ui';
import styles from './Lanes.module.css';
import {
  firstStay,
  lastStay,
  placeIn,
  type Dependency,
  type Operation,
  type Stay,
} from './operations';
import type { Rows } from './rows';
import { StayBox } from './StayBox';

/** The horizontal layout: `span` cycles from `start`, between `left` and `right`. */
export interface Columns {
  readonly start: number;
  readonly span: number;
  readonly left: number;
  readonly right: number;
}

export function xOf({ start, span, left, right }: Columns, cycle: number): number {
  return left + (Math.max(0, Math.min(span, cycle - start)) * (right - left)) / span;
}

interface TimelineProps {
  readonly columns: Columns;
  readonly rows: Rows;
  readonly operations: readonly Operation[];
  readonly cycle: number;
  readonly focus: Operation | undefined;
  /** Those of the operation in focus. */
  readonly dependencies: readonly Dependency[];
  onFocus(place: string | undefined): void;
  seek(cycle: number): void;
}

const ARROW = 6;

function isShown({ start, span }: Columns, cycle: number): boolean {
  return cycle >= start && cycle < start + span;
}

function Arrow({
  dependency,
  columns,
  rows,
}: {
  dependency: Dependency;
  columns: Columns;
  rows: Rows;
}): ReactNode {
  const middle = ({ lane }: Stay): number => (rows.tops.get(lane) ?? 0) + rows.laneHeight / 2;
  const [from, to] = [lastStay(dependency.producer), firstStay(dependency.consumer)];
  const [x1, y1] = [Math.max(columns.left, xOf(columns, from.end) - 4), middle(from)];
  const [x2, y2] = [Math.min(columns.right, xOf(columns, to.start) + 4), middle(to)];
  const [leaves, arrives] = [isShown(columns, from.end - 1), isShown(columns, to.start)];
  if (!leaves && !arrives) return null;
  const bend = Math.min(40, Math.max(14, (x2 - x1) / 2));
  // Along one lane the arrow arches over the labels between its ends.
  const lift = y1 === y2 && x2 - x1 > 2 * bend ? rows.laneHeight * 0.6 : 0;
  return (
    <g className={styles.dependency} data-dependency={dependency.name}>
      <path
        d={`M${x1},${y1}C${x1 + bend},${y1 - lift} ${x2 - ARROW - bend},${y2 - lift} ${x2 - ARROW},${y2}`}
        fill="none"
      />
      {leaves && <circle cx={x1} cy={y1} r={2} />}
      {arrives && <path d={`M${x2},${y2}l${-ARROW},-3v6z`} />}
    </g>
  );
}

function overlaps({ start, span }: Columns, stay: Stay): boolean {
  return stay.end > start && stay.start < start + span;
}

interface OperationBoxesProps extends Pick<TimelineProps, 'columns' | 'rows' | 'onFocus' | 'seek'> {
  readonly operation: Operation;
  /** The stay that the cursor is in. */
  readonly now: Stay | undefined;
  readonly role: string | undefined;
}

/** Memoised, as a wide window has thousands and a step changes few. */
const OperationBoxes = memo(function OperationBoxes(props: OperationBoxesProps): ReactNode {
  const { operation, now, role, columns, rows, onFocus, seek } = props;
  const { lane, start } = firstStay(operation);
  const place = placeIn(columns.start, operation);
  const label = plainText(operation.label);
  return (
    <g
      // Only the cursor's operations take the keyboard: the arrow keys reach the others.
      {...(now && asButton(`${label}, ${lane.group ?? lane.label}`, () => seek(start)))}
      onClick={undefined}
      className={styles.operation}
      data-operation={label}
      data-role={role}
      onPointerEnter={() => onFocus(place)}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onFocus(undefined)}
      onFocus={() => onFocus(place)}
      onBlur={() => onFocus(undefined)}
    >
      {operation.stays
        .filter((stay) => overlaps(columns, stay))
        .map((stay) => (
          <g
            key={stay.lane.id}
            data-unit={stay.lane.kind}
            data-lane={stay.lane.id}
            data-current={stay === now}
          >
            <StayBox
              label={operation.label}
              x={xOf(columns, stay.start)}
              y={rows.tops.get(stay.lane) ?? 0}
              width={xOf(columns, stay.end) - xOf(columns, stay.start)}
              height={rows.laneHeight}
            />
          </g>
        ))}
    </g>
  );
});

/** The operations in their lanes, and the dependencies of the one in focus. */
export function Timeline(props: TimelineProps): ReactNode {
  const { operations, cycle, focus, dependencies, ...shared } = props;
  const { columns, rows } = shared;
  const related = new Set(dependencies.flatMap(({ producer, consumer }) => [producer, consumer]));
  const roleOf = (operation: Operation): string | undefined => {
    if (operation === focus) return 'focus';
    return focus && (related.has(operation) ? 'related' : 'other');
  };
  return (
    <>
      {operations
        .filter(({ stays }) => stays.some((stay) => overlaps(columns, stay)))
        .map((operation) => (
          <OperationBoxes
            key={placeIn(columns.start, operation)}
            operation={operation}
            now={operation.stays.find(({ start, end }) => start <= cycle && cycle < end)}
            role={roleOf(operation)}
            {...shared}
          />
        ))}
      {dependencies.map((dependency, index) => (
        <Arrow key={index} dependency={dependency} columns={columns} rows={rows} />
      ))}
    </>
  );
}
