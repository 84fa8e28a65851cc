import { ChevronDown, ChevronRight, Ellipsis } from 'lucide-react';
import { memo, useState, type DOMAttributes, type ReactNode } from 'react';
import { splitName } from '#sim';
import { pointsAt, useHighlight } from '#state';
import { plainText } from '#ui';
import { isSignalLine, titleOf, type Line, type SignalLine } from './lines';
import { foldGroup, moveRow, rowId, type Group } from './signal-list';
import { selectLine } from './store';
import type { SignalListControl } from './use-signal-list';
import styles from './Waveforms.module.css';

const DRAG_TYPE = 'application/x-curvescope-signal';

interface LineLabelProps {
  readonly line: Line;
  readonly top: number;
  /** The line is the first of its group, and so carries the group's name. */
  readonly leads: boolean;
  /** The signal's value at the cursor, as much of it as fits. */
  readonly value: string;
  readonly signals: SignalListControl;
  onOpen(): void;
}

function GroupToggle({ group, signals }: { group: Group; signals: SignalListControl }): ReactNode {
  const Icon = group.folded ? ChevronRight : ChevronDown;
  const label = plainText(group.label);
  return (
    <button
      type="button"
      className={styles.group}
      title={label}
      aria-expanded={!group.folded}
      onClick={() => signals.setList(foldGroup(signals.list, group.label, !group.folded))}
    >
      <Icon aria-hidden />
      <span>{label}</span>
    </button>
  );
}

type Side = 'before' | 'after';

/** A row that is dropped on a line goes before or after it, by the half that it is dropped on. */
function useDropTarget(
  line: SignalLine,
  signals: SignalListControl,
): [Side | undefined, DOMAttributes<Element>] {
  const [side, setSide] = useState<Side>();
  return [
    side,
    {
      onDragOver(event) {
        if (!event.dataTransfer.types.includes(DRAG_TYPE)) return;
        event.preventDefault();
        const { top, height } = event.currentTarget.getBoundingClientRect();
        setSide(event.clientY < top + height / 2 ? 'before' : 'after');
      },
      onDragLeave: () => setSide(undefined),
      onDrop(event) {
        const id = event.dataTransfer.getData(DRAG_TYPE);
        const moved = signals.list.flatMap(({ rows }) => rows).find((row) => rowId(row) === id);
        if (moved) signals.setList(moveRow(signals.list, moved, rowId(line.row), side ?? 'before'));
        setSide(undefined);
      },
    },
  ];
}

function SignalLabel(props: LineLabelProps & { line: SignalLine }): ReactNode {
  const { line, top, leads, value, signals, onOpen } = props;
  const { name } = line.slice;
  const { scope, leaf } = splitName(name);
  const pointedAt = useHighlight(({ highlight }) => highlight.signals?.includes(name));
  const [dropSide, dropTarget] = useDropTarget(line, signals);
  const title = titleOf(line);
  function open(): void {
    selectLine(line.id);
    onOpen();
  }
  return (
    <li
      className={styles.line}
      style={{ top }}
      data-signal={title}
      data-leads={leads}
      data-selected={line === signals.selected}
      data-pointed={pointedAt}
      data-drop={dropSide}
    >
      <div className={styles.band} />
      {leads && <GroupToggle group={line.group} signals={signals} />}
      <div
        className={styles.signal}
        draggable={!line.isPart}
        onDragStart={(event) => event.dataTransfer.setData(DRAG_TYPE, line.id)}
        {...dropTarget}
        {...pointsAt({ signals: [name] })}
      >
        <button
          type="button"
          className={styles.select}
          title={`${title}, ${line.slice.width} ${line.slice.width > 1 ? 'bits' : 'bit'}`}
          aria-current={line === signals.selected}
          onClick={(event) => {
            selectLine(line.id);
            // After a click by pointer the space bar should go on playing.
            if (event.detail > 0) event.currentTarget.blur();
          }}
          onDoubleClick={open}
        >
          <span className={styles.name} data-part={line.isPart}>
            {!line.isPart && (
              <span className={styles.scope}>
                <bdi>{scope}</bdi>
              </span>
            )}
            <span className={styles.leaf}>{line.isPart ? line.bits : leaf + line.bits}</span>
          </span>{' '}
          <span className={styles.value} data-testid="signal-value">
            {value}
          </span>
        </button>
        <button
          type="button"
          className={styles.more}
          data-export="skip"
          aria-label={`Details of ${title}`}
          onClick={open}
        >
          <Ellipsis aria-hidden />
        </button>
      </div>
    </li>
  );
}

/** The left part of a line: its group, its name and its value at the cursor. */
export const LineLabel = memo(function LineLabel(props: LineLabelProps): ReactNode {
  const { line, top, signals } = props;
  if (isSignalLine(line)) return <SignalLabel {...props} line={line} />;
  return (
    <li className={styles.line} style={{ top }} data-leads data-heading>
      <GroupToggle group={line.group} signals={signals} />
    </li>
  );
});
