import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Schedule } from '../../../wasm/cores/instruments';
import { useHighlight } from '../../state/highlight';
import { useLinkState } from '../../state/link';
import type { ViewProps } from '../../state/view';
import { formatCount, IconButton, OriginBadge, RichText, Spacer, useSize } from '../../ui';
import { Note, Picture } from '../picture';
import { describe } from './describe';
import { targetOf } from './LaneRows';
import styles from './Lanes.module.css';
import { gutters, LanesDrawing } from './LanesDrawing';
import { dependenciesOf, firstStay, placeIn } from './operations';
import {
  MAX_SPAN,
  MIN_SPAN,
  useOperations,
  useCycleWidth,
  useUtilisation,
  useWindowStart,
} from './use-window';

const MAX_DEFAULT_SPAN = 480;

export default function LanesPanel(view: ViewProps): ReactNode {
  const { instruments, run, cycle } = view;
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

  const [focusPlace, setFocusPlace] = useState<string>();
  const focus =
    focusPlace === undefined
      ? undefined
      : operations.find((each) => placeIn(start, each) === focusPlace);
  const dependencies = useMemo(
    () =>
      focus
        ? dependenciesOf(operations).filter((each) =>
            [each.producer, each.consumer].includes(focus),
          )
        : [],
    [operations, focus],
  );
  const setHighlight = useHighlight((state) => state.setHighlight);
  useEffect(() => {
    if (!focus) return;
    setHighlight({ ...targetOf(instruments, firstStay(focus).lane), lines: focus.lines });
    return () => setHighlight(null);
  }, [focus, instruments, setHighlight]);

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
        {(room) =>
          cycleWidth !== null && (
            <LanesDrawing
              {...{ view, room, start, span, operations, focus, dependencies }}
              shares={utilisation?.shares}
              onFocus={setFocusPlace}
            />
          )
        }
      </Picture>
    </div>
  );
}
