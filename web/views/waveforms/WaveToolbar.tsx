import { ChevronsLeft, ChevronsRight, Download, Flag, Plus, Table2, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { ZoomButtons } from '#draw';
import { Button, formatCount, IconButton } from '#ui';
import type { Controls } from './controls';
import { JUMP_LABELS, type JumpKind } from './use-jumps';
import { MARKER_LABELS } from './use-markers';
import styles from './WaveToolbar.module.css';

function JumpTools({ jumps, signals }: Controls): ReactNode {
  const { kind, jump } = jumps;
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Enter') jump('value', event.shiftKey ? -1 : 1);
    if (event.key === 'Escape') event.currentTarget.blur();
  }
  return (
    <div role="group" aria-label="Jump" className={styles.tools}>
      <IconButton
        icon={ChevronsLeft}
        label={`Previous ${JUMP_LABELS[kind]}`}
        onClick={() => jump(kind, -1)}
      />
      <select
        aria-label="Jump to"
        value={kind}
        onChange={(event) => jumps.setKind(event.target.value as JumpKind)}
      >
        {jumps.kinds.map((each) => (
          <option key={each} value={each}>
            Jump to {JUMP_LABELS[each]}
          </option>
        ))}
      </select>
      {kind === 'value' && (
        <input
          ref={jumps.valueField}
          aria-label="Value to look for"
          placeholder={signals.selected?.format.label}
          spellCheck={false}
          value={jumps.wanted}
          onChange={(event) => jumps.setWanted(event.target.value)}
          onKeyDown={onKeyDown}
        />
      )}
      <IconButton
        icon={ChevronsRight}
        label={`Next ${JUMP_LABELS[kind]}`}
        onClick={() => jump(kind, 1)}
      />
    </div>
  );
}

function MarkerTools({ marks, view }: Controls): ReactNode {
  const { markers, range } = marks;
  return (
    <div role="group" aria-label="Markers" className={styles.tools}>
      {MARKER_LABELS.map((label, index) => {
        const marker = markers.find((each) => each.label === label);
        const text = marker ? `${label} ${formatCount(marker.cycle)}` : label;
        return (
          <Button
            key={label}
            variant="quiet"
            icon={Flag}
            aria-label={`Marker ${text}`}
            title={`Put marker ${label} at the cursor`}
            onClick={() => marks.toggle(index, view.cycle)}
          >
            {text}
          </Button>
        );
      })}
      {range && (
        <strong data-testid="marker-distance">
          {formatCount(range.to - range.from)} {range.to - range.from === 1 ? 'cycle' : 'cycles'}{' '}
          apart
        </strong>
      )}
      {markers.length > 0 && (
        <IconButton icon={X} label="Clear the markers" onClick={marks.clear} />
      )}
    </div>
  );
}

export function WaveToolbar({
  controls,
  message,
}: {
  controls: Controls;
  message: string;
}): ReactNode {
  const { axis, jumps, open } = controls;
  return (
    <div className={styles.toolbar}>
      <Button variant="quiet" icon={Plus} onClick={() => open('picker')}>
        Add signals
      </Button>
      <ZoomButtons label="Zoom of the waveforms" control={axis} />
      <JumpTools {...controls} />
      <MarkerTools {...controls} />
      {jumps.searching && (
        <Button variant="quiet" icon={X} className={styles.late} onClick={jumps.cancel}>
          Stop searching
        </Button>
      )}
      <span role="status" className={styles.message} title={message}>
        {message}
      </span>
      <div className={styles.end}>
        <IconButton icon={Table2} label="Show as a table" onClick={() => open('table')} />
        <IconButton icon={Download} label="Save as VCD" onClick={() => open('vcd')} />
      </div>
    </div>
  );
}
