import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Schedule } from '#design';
import { Hint, Note, Picture } from '#draw';
import { useHighlight, type ViewProps } from '#state';
import { formatCount, IconButton, OriginBadge, RichText, Spacer, useSize } from '#ui';
import { describe } from './describe';
import { targetOf } from './LaneRows';
import styles from './Lanes.module.css';
import { gutters, LanesDrawing } from './LanesDrawing';
import { dependenciesOf, firstStay, placeIn } from './operations';
import { useCycleWidth, useOperations, useUtilisation, useWindow } from './use-window';

export default function LanesPanel(view: ViewProps): ReactNode {
  const { instruments, run, cycle } = view;
  const schedule = instruments.schedule as Schedule;
  const [measured, { width: panelWidth }] = useSize();
  const cycleWidth = useCycleWidth(run, schedule);
  const plot = gutters(schedule.lanes, panelWidth);
  const fitting =
    cycleWidth !== null && panelWidth > 0 ? (plot.right - plot.left) / cycleWidth : null;
  const { start, span, zoomIn, zoomOut } = useWindow(run, cycle, fitting);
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

  return (
    <div ref={measured} className={styles.panel}>
      <Picture
        title="Schedule"
        toolbar={
          <>
            <IconButton
              icon={ZoomOut}
              label="Show more cycles"
              disabled={!zoomOut}
              onClick={zoomOut}
            />
            <IconButton
              icon={ZoomIn}
              label="Show fewer cycles"
              disabled={!zoomIn}
              onClick={zoomIn}
            />
            <span>{formatCount(span)} cycles</span>
            <Spacer />
            {utilisation && <Note>Busy: share of {utilisation.period}</Note>}
            <OriginBadge origin="simulated" />
          </>
        }
        caption={
          focus ? (
            <RichText text={describe(focus, dependencies, edges)} />
          ) : (
            <Hint>
              Point at an operation to see what it needs and feeds. An empty slot is an idle unit.
            </Hint>
          )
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
