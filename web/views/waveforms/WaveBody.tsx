import { useCallback, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useBusy } from '../../state/idle';
import { Placeholder, useSize } from '../../ui';
import { usePictureExport } from '../picture';
import { usePanZoom } from '../timeline/gestures';
import { CursorLayer, Ruler } from '../timeline/Ruler';
import { fitValue } from './formats';
import type { Layout } from './layout';
import { LineLabel } from './LineLabel';
import { isSignalLine, valueOf } from './lines';
import { selectLine, useWaveformStore } from './store';
import type { Controls } from './controls';
import styles from './Waveforms.module.css';
import { WavePlot } from './WavePlot';

const RULER_HEIGHT = 23;
const BLOCK_LINES = 4;
/** A list up to this long is drawn whole, so that an exported picture has all of it. */
const MAX_WHOLE_LINES = 32;

/** Of a longer list only the lines near the visible ones exist, in blocks, so scrolling seldom redraws. */
function drawnLines(count: number, block: number, visible: number): [first: number, end: number] {
  if (count <= MAX_WHOLE_LINES) return [0, count];
  const first = Math.max(0, (block - 0.5) * BLOCK_LINES);
  return [Math.min(first, count), Math.min((block + 1) * BLOCK_LINES + visible, count)];
}

/** The ruler and the lines, which scroll under it. */
export function WaveBody({ controls, layout }: { controls: Controls; layout: Layout }): ReactNode {
  const { view, axis, signals, marks, open } = controls;
  const { lines, selected } = signals;
  const { lineHeight, valueChars } = layout;
  const scroller = usePictureExport('Waveforms');
  const [gauge, { height }] = useSize();
  const [rulerBox, { width }] = useSize();
  useBusy(width === 0);
  const [block, setBlock] = useState(0);
  const [first, end] = drawnLines(lines.length, block, Math.ceil(height / lineHeight));

  const selection = useWaveformStore((state) => state.selection);
  const reveal = useEffectEvent(() => {
    const box = scroller.current;
    if (!box || !selected || selected.id !== selection?.id) return;
    const top = lines.indexOf(selected) * lineHeight;
    const lowest = top + lineHeight + RULER_HEIGHT - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), top);
  });
  useEffect(() => reveal(), [selection, selected?.id]);

  const gestures = usePanZoom({
    control: axis,
    onTap(cycle, y) {
      const line = lines[Math.floor(y / lineHeight)];
      if (line?.kind === 'signal') selectLine(line.id);
      view.seek(cycle);
    },
    onVerticalDrag: (pixels) => scroller.current?.scrollBy(0, pixels),
  });

  const openDetails = useCallback(() => open('signal'), [open]);
  const onAxis = { viewport: axis.viewport, width, cycle: view.cycle, markers: marks.markers };
  return (
    <div ref={gauge} className={styles.body}>
      <div
        ref={scroller}
        role="group"
        aria-label="Signals and their waveforms"
        tabIndex={0}
        className={styles.scroller}
        onScroll={({ currentTarget }) =>
          setBlock(Math.floor(currentTarget.scrollTop / (BLOCK_LINES * lineHeight)))
        }
      >
        <div className={styles.head}>
          <div className={styles.columns} aria-hidden>
            <span>Signal</span>
            <span>Simulated value</span>
          </div>
          <div ref={rulerBox}>{width > 0 && <Ruler {...onAxis} seek={view.seek} />}</div>
        </div>
        <div className={styles.lines} style={{ height: lines.length * lineHeight }}>
          <ul aria-label="Signals">
            {lines.slice(first, end).map((line, index) => (
              <LineLabel
                key={line.id}
                line={line}
                top={(first + index) * lineHeight}
                leads={line.group !== lines[first + index - 1]?.group}
                value={
                  isSignalLine(line)
                    ? fitValue(line.format, valueOf(line, view.frame), valueChars)
                    : ''
                }
                signals={signals}
                onOpen={openDetails}
              />
            ))}
          </ul>
          <div className={styles.plot} data-testid="wave-plot" {...gestures}>
            {width > 0 && (
              <WavePlot
                run={view.run}
                viewport={axis.viewport}
                {...{ lines, first, end, lineHeight, width }}
              />
            )}
            {lines.length === 0 && <Placeholder>No signals. Choose “Add signals”.</Placeholder>}
            <CursorLayer {...onAxis} />
          </div>
        </div>
      </div>
    </div>
  );
}
