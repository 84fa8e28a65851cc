import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import type { Instruments, Lane, Schedule } from '../../../wasm/cores/instruments';
import { phasesBetween } from '../../../wasm/sim/phases';
import { useHighlight, type Highlight } from '../../state/highlight';
import { useLinkState } from '../../state/link';
import type { ViewProps } from '../../state/view';
import {
  formatCount,
  IconButton,
  OriginBadge,
  RichText,
  Spacer,
  useSize,
  type Size,
} from '../../ui';
import { Label, Note, Picture, textWidth } from '../picture';
import { describe } from './describe';
import { LaneRows } from './LaneRows';
import styles from './Lanes.module.css';
import { dependenciesOf, firstStay } from './operations';
import { layOutRows, type Rows } from './rows';
import { Ruler, RULER_HEIGHT } from './Ruler';
import { SCALAR_HEIGHT, ScalarBits } from './ScalarBits';
import { Timeline, xOf, type Columns } from './Timeline';
import {
  MAX_SPAN,
  MIN_SPAN,
  useOperations,
  useCycleWidth,
  useUtilisation,
  useWindowStart,
} from './use-window';

/** A narrower cursor is hard to find without a line through it. */
const NEEDLE_BELOW = 16;
const MAX_DEFAULT_SPAN = 480;
const NARROW = 520;

function targetOf({ datapath }: Instruments, lane: Lane): Highlight {
  const named = datapath.blocks.filter(({ id }) => [lane.block, lane.id, lane.group].includes(id));
  const blocks =
    named.length > 0 ? named : datapath.blocks.filter(({ kind }) => kind === lane.kind);
  return {
    ids: [lane.id, lane.kind, ...blocks.map(({ id }) => id)],
    signals: blocks.flatMap(({ signals }) => signals),
  };
}

function gutters(lanes: readonly Lane[], width: number): { left: number; right: number } {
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

export default function LanesPanel(view: ViewProps): ReactNode {
  const { configuration, instruments, run, frame, cycle, seek } = view;
  const schedule = instruments.schedule as Schedule;
  const [measured, { width: panelWidth }] = useSize();
  const [linkedSpan, setLinkedSpan] = useLinkState('span');
  const cycleWidth = useCycleWidth(run, schedule);
  const plot = gutters(schedule.lanes, panelWidth);
  const widest = Math.min(MAX_SPAN, run.totalCycles + 1);
  const limit = (cycles: number): number =>
    Math.min(widest, Math.max(MIN_SPAN, Math.round(cycles)));
  const fitting = (plot.right - plot.left) / (cycleWidth ?? Infinity);
  const span = limit(Number(linkedSpan) || Math.min(MAX_DEFAULT_SPAN, fitting));
  const start = useWindowStart(run, cycle, span);
  const { operations, edges } = useOperations(run, schedule, start, span);
  const utilisation = useUtilisation(run, schedule, cycle);

  const [focusId, setFocusId] = useState<string>();
  const focus = operations.find(({ id }) => id === focusId);
  const allDependencies = useMemo(() => dependenciesOf(operations), [operations]);
  const dependencies = allDependencies.filter(
    (each) => focus === each.producer || focus === each.consumer,
  );
  const setHighlight = useHighlight((state) => state.setHighlight);
  useEffect(() => {
    if (!focus) return;
    setHighlight({ ...targetOf(instruments, firstStay(focus).lane), lines: focus.lines });
    return () => setHighlight(null);
  }, [focus, instruments, setHighlight]);

  const scalarSpec = configuration.operation.inputs.find((input) => input.kind === 'scalar');
  const showsScalar = scalarSpec && instruments.scalarBit;
  function seekBit(bit: number): void {
    const phase = run.phases.find(({ id, label }) => id === 'step' && label.endsWith(` ${bit}`));
    if (phase) seek(phase.start);
  }

  function draw({ width, height }: Size): ReactNode {
    const columns: Columns = { start, span, ...gutters(schedule.lanes, width) };
    const rows = layOutRows(
      schedule.lanes,
      height - RULER_HEIGHT - (showsScalar ? SCALAR_HEIGHT : 0),
    );
    const phases = phasesBetween(run.phases, start, start + span);
    function seekPointer({ clientX, currentTarget }: MouseEvent): void {
      const share =
        (clientX - currentTarget.getBoundingClientRect().x - columns.left) /
        (columns.right - columns.left);
      if (share >= 0 && share < 1) seek(start + Math.floor(share * span));
    }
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
          <LaneRows
            columns={columns}
            rows={rows}
            width={width}
            shares={utilisation?.shares}
            targetOf={(lane) => targetOf(instruments, lane)}
          />
          <rect className={styles.cursor} {...cursor} height={rows.height} />
          <Timeline
            columns={columns}
            rows={rows}
            operations={operations}
            cycle={cycle}
            focus={focus}
            dependencies={dependencies}
            onFocus={(operation) => setFocusId(operation?.id)}
            seek={seek}
          />
          {cursor.width < NEEDLE_BELOW && (
            <path className={styles.needle} d={needleAt(cursor.x + cursor.width / 2, rows)} />
          )}
        </svg>
      </>
    );
  }

  const zoom = (factor: number): void => setLinkedSpan(String(limit(span * factor)));
  return (
    <div ref={measured} className={styles.panel}>
      <Picture
        title="Schedule"
        toolbar={
          <>
            <IconButton
              icon={ZoomOut}
              label="Show more cycles"
              disabled={span >= widest}
              onClick={() => zoom(2)}
            />
            <IconButton
              icon={ZoomIn}
              label="Show fewer cycles"
              disabled={span <= MIN_SPAN}
              onClick={() => zoom(0.5)}
            />
            <span>{formatCount(span)} cycles</span>
            <Spacer />
            {utilisation && <Note>Busy: share of {utilisation.period}</Note>}
            <OriginBadge origin="simulated" />
          </>
        }
        caption={
          <RichText
            text={
              focus
                ? describe(focus, dependencies, edges)
                : 'Point at an operation to see what it needs and feeds. An empty slot is an idle unit.'
            }
          />
        }
      >
        {(room) => cycleWidth !== null && draw(room)}
      </Picture>
    </div>
  );
}
